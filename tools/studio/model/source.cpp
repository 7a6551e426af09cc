#include "tools/studio/model/source.hpp"

#include <celdye/check.hpp>

#include "importer/edit/edit.hpp"
#include "tools/studio/model/bundled_hero.hpp"

#include <algorithm>
#include <array>
#include <thread>
#include <utility>

namespace celdye::studio {
namespace {

namespace fs = std::filesystem;
using detail::Bytes;
using detail::toUtf8;

class BundledFiles final : public FileResolver {
public:
    std::optional<Bytes> read(const fs::path& file) override {
        for (const BundledFile& bundled : bundledHero())
            if (file.filename() == bundled.name) return Bytes{bundled.bytes.begin(), bundled.bytes.end()};
        return std::nullopt;
    }
};

/// Other files, with unsaved text in place of one.
class EditedFiles final : public FileResolver {
public:
    EditedFiles(FileResolver& others, fs::path file, std::string_view text)
        : others_(others), file_(std::move(file)), text_(text) {}

    std::optional<Bytes> read(const fs::path& file) override {
        return file == file_ ? Bytes{text_.begin(), text_.end()} : others_.read(file);
    }
    std::vector<fs::path> list(const fs::path& folder) override { return others_.list(folder); }

private:
    FileResolver& others_;
    fs::path file_;
    std::string_view text_;
};

std::string withSource(std::string wardrobe, const std::string& source) {
    return applyEdits(std::move(wardrobe), std::array{JsonEdit{{"sources"}, detail::Json::Array{source}}});
}

}  // namespace

std::string contentOf(const fs::path& file) {
    return fs::exists(file) ? std::string{detail::asText(detail::readFile(file))} : std::string{};
}

Source::Source(Kind kind, fs::path input, ImportOptions options)
    : kind_(kind), input_(std::move(input)), options_(std::move(options)) {}

Source Source::onDisk(const fs::path& input, ImportOptions options) {
    const fs::path saved = isWardrobe(input) ? input : findSavedWardrobe(input);
    if (saved.empty()) return {Kind::Art, input, std::move(options)};
    return {Kind::Wardrobe, saved, std::move(options)};
}

Source Source::bundled() { return {Kind::Bundled, bundledHero().front().name, {}}; }

std::string Source::readWardrobe() const {
    if (kind_ == Kind::Art) return withSource("{\n}\n", toUtf8(input_.filename()));
    if (kind_ == Kind::Bundled) return std::string{detail::asText(bundledHero().front().bytes)};
    const std::optional<Bytes> bytes = watcher_->read(input_);
    if (!bytes) throw Error("the file is gone").in(toUtf8(input_));
    return std::string{detail::asText(*bytes)};
}

ImportResult Source::import(const std::string& wardrobe) {
    const fs::path wardrobeFile = kind_ == Kind::Art ? fs::path{input_} += " (unsaved wardrobe).json" : input_;
    BundledFiles bundledFiles;
    EditedFiles files{isBundled() ? static_cast<FileResolver&>(bundledFiles) : *watcher_, wardrobeFile, wardrobe};
    ImportOptions options = options_;
    options.files = &files;
    const bool bareArt = kind_ == Kind::Art && wardrobe == readWardrobe();
    options.threads = std::max(std::thread::hardware_concurrency(), 2U) - 1;  // One core is the window's.
    ImportResult imported;
    worker_->run("Importing " + toUtf8(input_.filename()), [&](Progress& progress) {
        options.progress = &progress;
        imported = importChecked(bareArt ? input_ : wardrobeFile, {.import = options, .grouped = false});
    });
    return imported;
}

std::string Source::relocated(std::string wardrobe, const fs::path& file) const {
    if (kind_ != Kind::Art) return wardrobe;
    return withSource(std::move(wardrobe), pathFrom(file, input_));
}

void Source::write(const std::string& wardrobe, const fs::path& file, OutputOptions options) {
    if (isBundled()) options.protectedFiles.clear();
    if (isWardrobeFile()) {
        std::error_code absent;
        std::erase_if(options.protectedFiles, [&](const fs::path& it) { return fs::equivalent(it, input_, absent); });
    }
    saveWardrobe(wardrobe, file, options, isBundled() ? bundledHero().subspan(1) : std::span<const BundledFile>{});
    kind_ = Kind::Wardrobe;
    input_ = file;
}

}  // namespace celdye::studio
