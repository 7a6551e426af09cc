#pragma once

#include "importer/io/read_context.hpp"
#include "importer/sheet/sheet_export.hpp"

namespace celdye::detail::sheet {

/// Where `meta` leaves out the layers or tags, adds those that Aseprite's default entry names give away:
/// `TITLE (LAYER) #TAG FRAME.EXTENSION`, in which the middle three are optional.
void completeLists(SheetExport& data, ReadContext& context);

}  // namespace celdye::detail::sheet
