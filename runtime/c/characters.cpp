#include <celdye/render.hpp>

#include "runtime/c/boundary.hpp"
#include "runtime/support/rects.hpp"

#include <chrono>

using namespace celdye;
using namespace celdye::c;

namespace {

using Seconds = std::chrono::duration<double>;

celdye_box toC(Box box) noexcept { return {box.x, box.y, box.width, box.height}; }

/// C cannot ask for a cue, so there are none.
celdye_event_kind toC(Event::Kind kind) noexcept {
    if (kind == Event::Kind::Loop) return CELDYE_EVENT_LOOP;
    return kind == Event::Kind::End ? CELDYE_EVENT_END : CELDYE_EVENT_FRAME;
}

std::string_view channelOrMain(const char* channel) noexcept { return channel != nullptr ? channel : mainChannel; }

}  // namespace

celdye_status celdye_character_create(const celdye_look* look, celdye_character** character) {
    return guarded([&] {
        celdye_character*& result = given(character);
        result = new celdye_character{Character{given(look).look}};
    });
}

void celdye_character_destroy(celdye_character* character) { delete character; }

celdye_status celdye_character_set_look(celdye_character* character, const celdye_look* look) {
    return guarded([&] {
        Character& it = given(character).character;
        if (it.asset() != given(look).look.asset()) it.rebind(look->look.asset());
        it.setLook(look->look);
    });
}

celdye_status celdye_character_play(celdye_character* character, const char* clip, const celdye_play* options) {
    return guarded([&] {
        const celdye_play asked = options != nullptr ? *options : celdye_play{};
        PlayOptions play{.channel = channelOrMain(asked.channel),
                         .priority = asked.priority,
                         .wrap = asked.loop ? Wrap::Loop : Wrap::AsAuthored,
                         .fadeIn = Seconds{asked.fade_in},
                         .fadeOut = Seconds{asked.fade_out},
                         .restart = asked.restart};
        for (const char* layer : namesIn(asked.layers)) play.layers.push_back(layer);
        given(character).character.play(text(clip), play);
    });
}

celdye_status celdye_character_stop(celdye_character* character, const char* channel) {
    return guarded([&] { given(character).character.stop(channelOrMain(channel)); });
}

celdye_status celdye_character_face(celdye_character* character, float x, float y) {
    return guarded([&] { given(character).character.face(Vec2{x, y}); });
}

celdye_status celdye_character_update(celdye_character* character, double seconds) {
    return guarded([&] {
        Character& it = given(character).character;
        character->events.clear();
        character->eventsRead = 0;
        for (const Event& event : it.update(Seconds{seconds}))
            character->events.push_back({toC(event.kind), std::string{event.name}, std::string{event.channel},
                                         it.asset()->clip(event.clip).name, Seconds{event.time}.count()});
    });
}

bool celdye_character_next_event(celdye_character* character, celdye_event* event) {
    if (character == nullptr || event == nullptr || character->eventsRead == character->events.size()) return false;
    const auto& [kind, name, channel, clip, seconds] = character->events[character->eventsRead++];
    *event = {kind, name.c_str(), channel.c_str(), clip.c_str(), seconds};
    return true;
}

celdye_status celdye_character_moment(const celdye_character* character, celdye_moment* moment) {
    return guarded([&] {
        const Character& it = given(character).character;
        given(moment) = {Seconds{it.asset()->frameDuration(it.frame())}.count(), toC(detail::toBox(it.canvas())),
                         toC(it.bounds()), it.frame(), it.finished()};
    });
}

celdye_status celdye_character_slice(const celdye_character* character, const char* slice, celdye_box* bounds) {
    return guarded([&] {
        const std::optional<SlicePose> pose = given(character).character.slice(text(slice));
        given(bounds) = toC(pose ? pose->bounds : Box{});
    });
}

celdye_status celdye_character_marker(const celdye_character* character, const char* layer, celdye_box* bounds) {
    return guarded([&] {
        const std::optional<MarkerPose> pose = given(character).character.marker(text(layer));
        given(bounds) = toC(pose ? pose->bounds : Box{});
    });
}

celdye_status celdye_character_render(const celdye_character* character, int32_t scale, celdye_picture* picture) {
    return guarded([&] { handOver(render(given(character).character, {.scale = scale}), picture); });
}
