// What `celdye info` says of an import.
#pragma once

#include <celdye/import.hpp>

#include "importer/json/json.hpp"

#include <string>

namespace celdye::detail {

[[nodiscard]] Json describeAsJson(const ImportResult& imported);
[[nodiscard]] std::string describeAsText(const ImportResult& imported);

}  // namespace celdye::detail
