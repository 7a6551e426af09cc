#include <celdye/error.hpp>

#include "runtime/support/text.hpp"

namespace celdye {

Error::Error(std::string_view problem, std::string_view remedy)
    : std::runtime_error(detail::concat(problem, remedy.empty() ? "" : "\n  ", remedy)) {}

Error Error::in(std::string_view place) const { return Error(detail::concat(place, ": ", what())); }

}  // namespace celdye
