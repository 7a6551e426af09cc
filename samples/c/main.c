/* Dresses the hero, plays an attack and prints its events, and then draws him in the terminal. Usage: sample_c PACK */
#include <celdye/celdye.h>

#include <stdio.h>
#include <stdlib.h>

static void check(celdye_status status) {
    if (status == CELDYE_OK) return;
    fprintf(stderr, "error: %s\n", celdye_last_error());
    exit(EXIT_FAILURE);
}

static void print(const celdye_picture* picture) {
    const uint8_t* pixel = picture->pixels;
    for (int32_t y = 0; y < picture->height; ++y) {
        for (int32_t x = 0; x < picture->width; ++x, pixel += 4) {
            if (pixel[3] < 128)
                printf("  ");
            else
                printf("\033[48;2;%d;%d;%dm  \033[0m", pixel[0], pixel[1], pixel[2]);
        }
        printf("\n");
    }
}

int main(int argc, char** argv) {
    celdye_asset* asset = NULL;
    check(celdye_asset_load_file(argc > 1 ? argv[1] : "hero.celdye", &asset));

    celdye_look* look = NULL;
    check(celdye_look_create(asset, "knight", &look));
    check(celdye_look_wear(look, "held", "axe"));
    check(celdye_look_dye(look, NULL, "cloth", "forest"));

    celdye_character* hero = NULL;
    check(celdye_character_create(look, &hero));
    check(celdye_character_face(hero, 1, 0));
    check(celdye_character_play(hero, "attack", NULL));

    for (celdye_moment now = {0}; !now.finished;) {
        check(celdye_character_update(hero, 1.0 / 60));
        for (celdye_event event; celdye_character_next_event(hero, &event);)
            printf("%s: %s\n", event.clip, event.kind == CELDYE_EVENT_FRAME ? event.name : "over");
        check(celdye_character_moment(hero, &now));
    }

    celdye_picture picture;
    check(celdye_character_render(hero, 1, &picture));
    print(&picture);

    celdye_free(picture.pixels);
    celdye_character_destroy(hero);
    celdye_look_destroy(look);
    celdye_asset_destroy(asset);
    return EXIT_SUCCESS;
}
