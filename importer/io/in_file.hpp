#pragma once

#include "importer/io/naming.hpp"
#include "importer/io/read_context.hpp"
#include "runtime/support/read_file.hpp"

#include <filesystem>
#include <utility>

namespace celdye::detail {

/// Calls `work` with a context of its own, and puts the file's name in front of what it throws or warns of.
template <typename Work>
auto inFile(const std::filesystem::path& file, ReadContext& context, Work work) {
    ReadContext own = context.fork();
    auto result = naming(toUtf8(file), [&] { return work(own); });
    for (Warning warning : own.warnings()) {
        warning.message.insert(0, toUtf8(file) + ": ");
        if (warning.file.empty()) warning.file = toUtf8(file);
        context.warn(std::move(warning));
    }
    return result;
}

}  // namespace celdye::detail
