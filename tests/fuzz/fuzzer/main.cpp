// celdye_fuzz --target=NAME CORPUS [libFuzzer's flags]. A CORPUS that does not exist is made from the target's seeds.
#include "importer/base/files/output_plan.hpp"
#include "tests/fuzz/damage.hpp"
#include "tests/fuzz/targets.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace {

using celdye::test::fuzz::Target;
using celdye::test::fuzz::targets;

const Target* chosen = nullptr;

void sow(const std::filesystem::path& corpus) {
    int count = 0;
    for (const auto& seed : chosen->seeds())
        celdye::detail::OutputPlan::writeChecked(corpus / std::to_string(++count), seed);
}

}  // namespace

/// With no such target, it lists the names.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    for (const Target& target : targets())
        if (*count > 2 && (*arguments)[1] == "--target=" + std::string{target.name}) chosen = &target;
    if (chosen == nullptr) {
        for (const Target& target : targets()) std::puts(std::string{target.name}.c_str());
        std::exit(*count == 1 ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    if (const std::filesystem::path corpus = (*arguments)[2]; !exists(corpus)) sow(corpus);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    (void)chosen->accepts({bytes, size});
    return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t room);

/// Most of libFuzzer's own changes break a file's syntax, and so test little beyond it.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size, std::size_t room, unsigned seed) {
    std::mt19937 random{seed};
    if (random() % 2 == 0) return LLVMFuzzerMutate(bytes, size, room);
    const auto changed = celdye::test::fuzz::damaged({bytes, bytes + size}, random);
    return std::copy_n(changed.begin(), std::min(changed.size(), room), bytes) - bytes;
}
