// What the page needs beyond celdye.h: the importer's own writers, so that a download is what the command would write.
#include <celdye/credits.hpp>
#include <celdye/export.hpp>

#include "runtime/c/boundary.hpp"

using namespace celdye;
using namespace celdye::c;

// NOLINTBEGIN(readability-identifier-naming): they are named as in celdye.h.
extern "C" celdye_status celdye_page_sheet(const celdye_look* look, const char* imageName, celdye_picture* picture,
                                           celdye_bytes* json) {
    return guarded([&] {
        const BakedSheet sheet = bakeSheet(given(look).look, text(imageName));
        handOver(sheet.picture, picture);
        handOver(bytesOf(sheet.json), json);
    });
}

extern "C" celdye_status celdye_page_credits(const celdye_look* look, celdye_bytes* credits) {
    return guarded([&] {
        const Look& it = given(look).look;
        handOver(bytesOf(describeCredits(*it.asset(), it.credits())), credits);
    });
}
// NOLINTEND(readability-identifier-naming)
