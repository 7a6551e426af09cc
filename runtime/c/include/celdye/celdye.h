// The runtime for C, and for any language that can call C. Link celdye::c.
//
// - A function that can fail returns a status, and then changes nothing. No exception ever leaves one.
// - Text is UTF-8 that ends in a zero. A name that a function returns lives as long as the handle it came from.
// - Handles can be destroyed in any order, and destroying NULL does nothing. Use each from one thread at a time.
// - What a function allocates for the caller is freed with `celdye_free`.
#ifndef CELDYE_CELDYE_H
#define CELDYE_CELDYE_H

// NOLINTBEGIN(readability-identifier-naming, modernize-*): this is C.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/// How a call went.
typedef enum celdye_status {
    CELDYE_OK = 0,
    CELDYE_BAD_DATA = 1,      ///< A damaged file or text, or a name that the art does not have.
    CELDYE_BAD_ARGUMENT = 2,  ///< NULL where something is needed.
    CELDYE_NO_MEMORY = 3
} celdye_status;

/// What went wrong in this thread's last call that failed, and on a second line what to do.
const char* celdye_last_error(void);

/// Frees the `data` or `pixels` of one of the next three.
void celdye_free(void* memory);

/// Bytes that the caller owns. A zero follows them, so text can be used as it is.
typedef struct celdye_bytes {
    uint8_t* data;  ///< For `celdye_free`.
    size_t size;    ///< Without the zero.
} celdye_bytes;

/// Places in a list, which the caller owns.
typedef struct celdye_indices {
    uint32_t* data;  ///< For `celdye_free`.
    size_t count;    ///< How many there are.
} celdye_indices;

/// Straight RGBA, row by row from the top, which the caller owns.
typedef struct celdye_picture {
    uint8_t* pixels;  ///< Four bytes each, for `celdye_free`.
    int32_t width;    ///< In pixels.
    int32_t height;   ///< In pixels.
} celdye_picture;

/// An sRGB colour with straight alpha.
typedef struct celdye_color {
    uint8_t r;  ///< Red.
    uint8_t g;  ///< Green.
    uint8_t b;  ///< Blue.
    uint8_t a;  ///< From 0, which is transparent, to 255.
} celdye_color;

/// Those of a character are in its own space, where the pivot is (0, 0).
typedef struct celdye_box {
    float x;       ///< The left edge.
    float y;       ///< The top edge.
    float width;   ///< Rightwards from `x`.
    float height;  ///< Downwards from `y`.
} celdye_box;

// ---- Assets ----

/// Imported art.
typedef struct celdye_asset celdye_asset;

/// Loads a pack in memory, and does not keep the bytes.
celdye_status celdye_asset_load(const void* bytes, size_t size, celdye_asset** asset);
/// Loads a pack that `celdye import` wrote.
celdye_status celdye_asset_load_file(const char* path, celdye_asset** asset);
/// Makes another asset from the outline of a split pack, or from an asset that this made, and more of its pieces.
celdye_status celdye_asset_add_pieces(const celdye_asset* asset, const celdye_bytes* pieces, size_t count,
                                      celdye_asset** fuller);
/// Its looks and characters stay good.
void celdye_asset_destroy(celdye_asset* asset);

/// An asset's lists.
typedef enum celdye_list {
    CELDYE_BODIES = 0,
    CELDYE_SLOTS = 1,
    CELDYE_ITEMS = 2,  ///< Of the slot whose place is `owner`.
    CELDYE_RAMPS = 3,
    CELDYE_SWATCHES = 4,  ///< Of the ramp whose place is `owner`.
    CELDYE_CLIPS = 5,
    CELDYE_LOOKS = 6,
    CELDYE_LAYERS = 7  ///< By path.
} celdye_list;

/// The name at a place in a list, or NULL past its end.
const char* celdye_asset_name(const celdye_asset* asset, celdye_list list, size_t owner, size_t index);
/// The colours of a swatch as RGBA, or with NULL those of the ramp as drawn.
celdye_status celdye_asset_colors(const celdye_asset* asset, const char* ramp, const char* swatch,
                                  celdye_bytes* colors);

/// What there is to know of a clip.
typedef struct celdye_clip {
    const char* move;   ///< `walk` for `walk_left`, or else the whole name.
    int32_t direction;  ///< In eighths of a turn clockwise from right, or -1 for none.
    int32_t frames;     ///< In one cycle.
    int32_t repeat;     ///< How many cycles it plays; 0 is endless.
} celdye_clip;

/// Describes the clip of this name.
celdye_status celdye_asset_clip(const celdye_asset* asset, const char* name, celdye_clip* clip);

// ---- Looks ----

/// What a character wears, and its colours. A character has its own copy of one.
typedef struct celdye_look celdye_look;

/// One of the wardrobe's looks, or with NULL its default.
celdye_status celdye_look_create(const celdye_asset* asset, const char* name, celdye_look** look);
/// Reads what `celdye_look_save` wrote. `warnings`, which may be NULL, gets a line for each thing that is gone.
celdye_status celdye_look_restore(const celdye_asset* asset, const char* text, celdye_look** look,
                                  celdye_bytes* warnings);
/// A look of its own, to change apart.
celdye_status celdye_look_copy(const celdye_look* look, celdye_look** copy);
/// Characters that have it keep their copy.
void celdye_look_destroy(celdye_look* look);
/// Text that holds names, so that it outlives changes to the art.
celdye_status celdye_look_save(const celdye_look* look, celdye_bytes* text);

/// Changes the body, and keeps the outfit.
celdye_status celdye_look_set_body(celdye_look* look, const char* body);
/// Puts an item on. NULL empties the slot.
celdye_status celdye_look_wear(celdye_look* look, const char* slot, const char* item);
/// The same, with whatever hides or masks the slot taken off.
celdye_status celdye_look_preview(celdye_look* look, const char* slot, const char* item);
/// Dyes a ramp in one slot, or with a `slot` of NULL everywhere. A `swatch` of NULL takes that dye off.
celdye_status celdye_look_dye(celdye_look* look, const char* slot, const char* ramp, const char* swatch);
/// The same with any colour, around which the ramp keeps its shadows and highlights.
celdye_status celdye_look_shade(celdye_look* look, const char* slot, const char* ramp, const celdye_color* color);

/// What a roll must keep. Each list of names ends in NULL, or is NULL.
typedef struct celdye_locks {
    const char* const* slots;  ///< These keep their items.
    const char* const* ramps;  ///< These keep their dyes.
    const char* const* clips;  ///< Clips or moves that the look must be complete in.
    bool body;                 ///< Whether the body stays.
} celdye_locks;

/// Picks a body, items and swatches by `seed`, the same on every machine. `locks` may be NULL.
celdye_status celdye_look_roll(celdye_look* look, uint64_t seed, const celdye_locks* locks);

/// These three give NULL for no body, an empty slot, and a ramp that is as drawn or has custom colours.
celdye_status celdye_look_body(const celdye_look* look, const char** body);
celdye_status celdye_look_worn(const celdye_look* look, const char* slot, const char** item);
celdye_status celdye_look_swatch(const celdye_look* look, const char* slot, const char* ramp, const char** swatch);
/// The colours that a ramp has now, as RGBA. `slot` may be NULL.
celdye_status celdye_look_colors(const celdye_look* look, const char* slot, const char* ramp, celdye_bytes* colors);
/// Whether the item has art for this look, and breaks none of its rules.
celdye_status celdye_look_can_wear(const celdye_look* look, const char* slot, const char* item, bool* answer);
/// Whether the body and every item have art in a clip, or in each direction of a move.
celdye_status celdye_look_can_play(const celdye_look* look, const char* clip, bool* answer);
/// The ramps that colour what is worn in a slot, or with NULL all that show.
celdye_status celdye_look_ramps(const celdye_look* look, const char* slot, celdye_indices* ramps);
/// The pieces of a split pack that the look needs.
celdye_status celdye_look_pieces(const celdye_look* look, celdye_indices* pieces);
/// An item alone in the look's colours, from the front and trimmed. It may be empty.
celdye_status celdye_look_icon(const celdye_look* look, const char* slot, const char* item, celdye_picture* icon);

// ---- Characters ----

/// A look that plays clips.
typedef struct celdye_character celdye_character;

/// Starts on the first clip.
celdye_status celdye_character_create(const celdye_look* look, celdye_character** character);
/// Scenes that it was added to stay good.
void celdye_character_destroy(celdye_character* character);
/// Keeps the animation going. For a look of another asset, it is carried over by names.
celdye_status celdye_character_set_look(celdye_character* character, const celdye_look* look);

/// How to play a clip. All zeros are the defaults.
typedef struct celdye_play {
    const char* channel;        ///< NULL is the main one.
    const char* const* layers;  ///< Paths that end in NULL. NULL is all layers.
    int32_t priority;           ///< Where channels share a layer, the higher goes first.
    float fade_in;              ///< In seconds.
    float fade_out;             ///< In seconds.
    bool loop;                  ///< Even if the artist made it end.
    bool restart;               ///< Even if it is playing already.
} celdye_play;

/// Plays a clip, or a move the way that the character faces. `options` may be NULL.
celdye_status celdye_character_play(celdye_character* character, const char* clip, const celdye_play* options);
/// Frees a channel, or with NULL the main one.
celdye_status celdye_character_stop(celdye_character* character, const char* channel);
/// Turns the way that a vector points, with y down.
celdye_status celdye_character_face(celdye_character* character, float x, float y);
/// Moves time on. Read what happened with `celdye_character_next_event` before the next update.
celdye_status celdye_character_update(celdye_character* character, double seconds);

/// What happened.
typedef enum celdye_event_kind {
    CELDYE_EVENT_FRAME = 0,  ///< A frame with an event on it began to show.
    CELDYE_EVENT_LOOP = 1,   ///< A clip began another cycle.
    CELDYE_EVENT_END = 2     ///< A counted clip finished.
} celdye_event_kind;

/// Something that happened in an update. Its names live until the next.
typedef struct celdye_event {
    celdye_event_kind kind;  ///< What happened.
    const char* name;        ///< Empty for loops and ends.
    const char* channel;     ///< The one that plays the clip.
    const char* clip;        ///< The clip's name.
    double seconds;          ///< How far into the step it happened.
} celdye_event;

/// Gives the events of the last update in order, and then false.
bool celdye_character_next_event(celdye_character* character, celdye_event* event);

/// Where the main channel is.
typedef struct celdye_moment {
    double frame_seconds;  ///< How long its frame lasts.
    celdye_box canvas;     ///< The clip's.
    celdye_box bounds;     ///< Around all that is drawn now.
    int32_t frame;         ///< On the asset's timeline.
    bool finished;         ///< Whether a counted clip has ended.
} celdye_moment;

/// Tells where its main channel is.
celdye_status celdye_character_moment(const celdye_character* character, celdye_moment* moment);
/// Where a slice, such as a hitbox, is now. It is all zeros while hidden.
celdye_status celdye_character_slice(const celdye_character* character, const char* slice, celdye_box* bounds);
/// Where a marker or any other layer is now. It is all zeros while it has no cel.
celdye_status celdye_character_marker(const celdye_character* character, const char* layer, celdye_box* bounds);
/// Draws its canvas on the CPU, pixel for pixel what the artist saw.
celdye_status celdye_character_render(const celdye_character* character, int32_t scale, celdye_picture* picture);

// ---- Scenes ----

/// Draws scenes with OpenGL 3.3 core, OpenGL ES 3 or WebGL 2. Its context must be current in each call that takes it.
typedef struct celdye_gl celdye_gl;
/// Gives one of OpenGL's functions by name, as `SDL_GL_GetProcAddress` does.
typedef void* (*celdye_gl_loader)(const char* name);

/// Fails if the context is too old.
celdye_status celdye_gl_create(celdye_gl_loader loader, celdye_gl** renderer);
/// Frees its shaders and textures.
void celdye_gl_destroy(celdye_gl* renderer);

/// Any number of characters, of any assets and colours, to draw at once.
typedef struct celdye_scene celdye_scene;

/// If it is `sorted`, characters are drawn by rising y, and otherwise in the order added.
celdye_status celdye_scene_create(const celdye_gl* renderer, bool sorted, celdye_scene** scene);
/// It needs no context.
void celdye_scene_destroy(celdye_scene* scene);
/// Empties it for the next frame, and keeps its memory.
celdye_status celdye_scene_clear(celdye_scene* scene);

/// How one character is drawn.
typedef struct celdye_style {
    float scale;              ///< How many units of the world one pixel covers.
    celdye_color tint;        ///< Multiplies its colours, so opaque white changes nothing. Its alpha fades.
    celdye_color outline;     ///< One pixel wide.
    celdye_color silhouette;  ///< Replaces its colours, as strongly as this alpha says.
} celdye_style;

/// Adds a character as it is now, with its pivot at a place. `style` may be NULL.
celdye_status celdye_scene_add(celdye_scene* scene, const celdye_character* character, float x, float y,
                               const celdye_style* style);
/// Draws on the bound framebuffer, with `view` of the world filling the viewport.
celdye_status celdye_gl_draw(celdye_gl* renderer, celdye_scene* scene, const celdye_box* view);

#ifdef __cplusplus
}
#endif
// NOLINTEND(readability-identifier-naming, modernize-*)

#endif
