#include "runtime/scene/store/image_store.hpp"

#include "runtime/light/surface.hpp"
#include "runtime/support/limits.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

/// Whether the store's own pointer is the last. New ones are made only under the store's lock, so that stays true.
template <typename T>
bool isUnheld(const std::shared_ptr<T>& pointer) {
    // Copying takes part in the count's ordering, as reading it alone would not, so the last holder's work is seen.
    return pointer.use_count() == 1 && std::shared_ptr<T>{pointer}.use_count() == 2;
}

std::size_t bytesOf(const CacheEntry& entry) { return sizeof entry + entry.key->bytes() + bytesOf(entry.tiles); }

/// For a flat that its own texture has no room for. An outline is then white.
Image toImage(const Flat& flat, Instance::Source source) {
    const bool direct = source == Instance::Source::Outline;
    Image image{.size = {flat.area.width, flat.area.height},
                .format = direct ? PixelFormat::Direct : PixelFormat::Indexed};
    image.bytes.reserve(flat.inks.size() * bytesPerPixel(image.format));
    for (const std::uint8_t ink : flat.inks) {
        if (!direct) image.bytes.push_back(ink);
        image.bytes.insert(image.bytes.end(), direct ? 4 : 1, ink != 0 ? 255 : 0);
    }
    return image;
}

}  // namespace

std::shared_ptr<Residence> ImageStore::residenceOf(const AssetPtr& asset) {
    const std::scoped_lock lock{mutex_};
    if (const auto known = residences_.find(asset->data().serial); known != residences_.end()) return known->second;
    freeDeadAssets();
    const auto residence = std::make_shared<Residence>();
    residence->asset = asset;
    residence->images = std::vector<Residence::Place>(asset->data().art.images.size());
    return residences_[asset->data().serial] = residence;
}

std::uint16_t ImageStore::groundNumber(Residence& residence, const GroundList& layers) {
    if (layers.empty()) return 0;
    const std::scoped_lock lock{mutex_};
    std::vector<GroundList>& grounds = residence.grounds;
    const auto isSame = [&](const GroundList& known) { return std::ranges::equal(known, layers); };
    const auto number = static_cast<std::size_t>(std::ranges::find_if(grounds, isSame) - grounds.begin());
    checkLimit(number, UINT16_MAX, "lists of ground layers for one asset");
    if (number == grounds.size()) grounds.push_back(layers);
    return static_cast<std::uint16_t>(number);
}

void ImageStore::moveIn(Residence& residence, const AssetData& asset, ImageId image, LayerId layer,
                        Residence::Stage stage) {
    const std::scoped_lock lock{mutex_};
    const auto settle = [&](ImageId id) {
        Residence::Place& own = residence.images[id.index()];
        if (own.stage >= stage) return;
        if (own.stage == Residence::Stage::Absent) own.tiles = atlas_.add(asset.image(id));
        if (stage == Residence::Stage::Lit) atlas_.addSurface(own.tiles, asset.image(id).size, surfaceOf(asset, id));
        own.stage.store(stage, std::memory_order_release);
    };
    settle(image);
    for (const Frame& frame : asset.art.frames)
        for (const Cel& cel : std::ranges::equal_range(frame.cels, layer, {}, &Cel::layer))
            if (cel.image) settle(cel.image);
}

bool ImageStore::hasSurface(const Tiles& tiles) {
    const std::scoped_lock lock{mutex_};
    return atlas_.hasSurface(tiles);
}

void ImageStore::addSurface(const Tiles& tiles, Size size, std::span<const Facet> surface) {
    const std::scoped_lock lock{mutex_};
    atlas_.addSurface(tiles, size, surface);
}

std::optional<Ticket> ImageStore::holdCached(const ExactKey& key) {
    const std::scoped_lock lock{mutex_};
    const auto found = slotsByKey_.find(key);
    if (found == slotsByKey_.end()) return std::nullopt;
    return entries_.hold(found->second);
}

std::optional<Ticket> ImageStore::cache(const ExactKey& key, CacheEntry entry, EntryPixels pixels, Need need) {
    const std::scoped_lock lock{mutex_};
    if (const auto raced = slotsByKey_.find(key); raced != slotsByKey_.end()) return entries_.hold(raced->second);
    if (need == Need::Fleeting) freeFleeting();
    // An optional flat turns no other out, or a crowd too large for the cache would be flattened over and over.
    if (need == Need::Optional && cacheBytes_ > cacheBudget_ / 16 * 15) return std::nullopt;
    if (cacheBytes_ > std::max(cacheBudget_, heldBytes_)) trimCache();
    checkLimit(slotsByKey_.size() + 1, mostSlots, "flattened pictures in use at once");

    std::optional<Tiles> tiles = place(pixels, need);
    if (!tiles) return std::nullopt;
    entry.tiles = std::move(*tiles);
    auto& [ownKey, slot] = *slotsByKey_.emplace(key, 0).first;
    entry.key = &ownKey;
    cacheBytes_ += bytesOf(entry);
    const Ticket ticket = entries_.add(std::move(entry));
    slot = slotOf(ticket);
    if (need == Need::Fleeting) fleeting_.push_back(ticket);
    return ticket;
}

std::optional<Tiles> ImageStore::place(EntryPixels& pixels, Need need) {
    if (Flat* flat = std::get_if<Flat>(&pixels)) return place(*flat, Instance::Source::Flat, need);
    if (Outline* outline = std::get_if<Outline>(&pixels)) return place(outline->flat, Instance::Source::Outline, need);
    if (const Image* image = std::get_if<Image>(&pixels)) return atlas_.add(*image);
    return Tiles{};
}

std::optional<Tiles> ImageStore::place(Flat& flat, Instance::Source source, Need need) {
    if (flat.area.empty()) return Tiles{};
    if (atlas_.couldFit(flat))
        if (const std::optional<Tile> tile = atlas_.tryAdd(flat, source, software_)) return Tiles{*tile};
    if (need == Need::Optional) return std::nullopt;
    Tiles tiles = atlas_.add(toImage(flat, source));
    // On a page, nothing else tells light to leave an outline alone.
    if (source == Instance::Source::Outline) atlas_.addSurface(tiles, {1, 1}, std::array{facetOf({}, 255)});
    return tiles;
}

/// Looking at two for each one that comes keeps the list as long as what is held.
void ImageStore::freeFleeting() {
    for (int i = 0; i < 2 && !fleeting_.empty(); ++i) {
        const Ticket oldest = fleeting_.front();
        fleeting_.pop_front();
        if (entries_.isThere(oldest) && !entries_.tryFree(slotOf(oldest), [this](const CacheEntry& it) { forget(it); }))
            fleeting_.push_back(oldest);
    }
}

bool ImageStore::sweep() {
    return entries_.sweep([this](const CacheEntry& entry) { forget(entry); });
}

void ImageStore::age() {
    const std::scoped_lock lock{mutex_};
    for (std::uint32_t steps = entries_.count() / 256 + 1; steps > 0; --steps) sweep();
}

void ImageStore::trimCache() {
    // The first time round may do no more than find that all were drawn lately.
    for (std::uint32_t steps = 2 * entries_.count(); steps > 0 && cacheBytes_ > cacheBudget_ / 8 * 7; --steps) sweep();
    heldBytes_ = cacheBytes_ + cacheBytes_ / 8;
}

void ImageStore::forget(const CacheEntry& entry) {
    atlas_.remove(entry.tiles);
    cacheBytes_ -= bytesOf(entry);
    slotsByKey_.erase(slotsByKey_.find(*entry.key));
}

void ImageStore::freeDeadAssets() {
    const std::size_t freed = std::erase_if(residences_, [this](const auto& item) {
        const Residence& residence = *item.second;
        if (!residence.asset.expired() || !isUnheld(item.second)) return false;
        for (const Residence::Place& own : residence.images) atlas_.remove(own.tiles);
        return true;
    });
    if (freed == 0 && !std::exchange(hasOrphans_, false)) return;
    for (std::uint32_t slot = 0; slot < entries_.count(); ++slot)
        if (!entries_.isVacant(slot) && !residences_.contains(entries_[slot].assetSerial))
            hasOrphans_ |= !entries_.tryFree(slot, [this](const CacheEntry& entry) { forget(entry); });
}

void ImageStore::takeUploads(std::vector<Upload>& uploads) {
    const std::scoped_lock lock{mutex_};
    freeDeadAssets();
    atlas_.takeUploads(uploads);
}

TextureStore::Stats ImageStore::stats() {
    const std::scoped_lock lock{mutex_};
    freeDeadAssets();
    return {.pages = atlas_.pageCount(),
            .cacheEntries = slotsByKey_.size(),
            .imageBytes = atlas_.usedBytes(),
            .textureBytes = atlas_.textureBytes()};
}

}  // namespace celdye::detail
