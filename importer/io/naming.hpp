#pragma once

#include <celdye/error.hpp>

#include <string_view>

namespace celdye::detail {

/// Calls `work`, and puts `place`, such as a file's name, in front of any `Error` that it throws.
template <typename Work>
auto naming(std::string_view place, Work work) {
    try {
        return work();
    } catch (const Error& error) {
        throw error.in(place);
    }
}

}  // namespace celdye::detail
