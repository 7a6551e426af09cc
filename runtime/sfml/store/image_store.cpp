#include "runtime/sfml/store/image_store.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

/// Whether the store's own pointer is the last. New ones are made only under the store's lock, so that stays true.
template <typename T>
bool isUnheld(const std::shared_ptr<T>& pointer) {
    // Copying takes part in the count's ordering, as reading it alone would not, so the last holder's work is seen.
    return pointer.use_count() == 1 && std::shared_ptr<T>{pointer}.use_count() == 2;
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

void ImageStore::moveIn(Residence& residence, const AssetData& asset, ImageId image, LayerId layer) {
    const std::scoped_lock lock{mutex_};
    const auto place = [&](ImageId id) {
        Residence::Place& own = residence.images[id.index()];
        if (own.ready) return;
        own.tiles = atlas_.add(asset.image(id));
        own.ready.store(true, std::memory_order_release);
    };
    place(image);
    for (const Frame& frame : asset.art.frames)
        for (const Cel& cel : std::ranges::equal_range(frame.cels, layer, {}, &Cel::layer))
            if (cel.image) place(cel.image);
}

std::shared_ptr<const CacheEntry> ImageStore::findCached(const ExactKey& key) {
    const std::scoped_lock lock{mutex_};
    const auto found = cache_.find(key);
    if (found == cache_.end()) return nullptr;
    found->second->lastUse = ++clock_;
    return found->second;
}

std::shared_ptr<const CacheEntry> ImageStore::cache(const ExactKey& key, DrawItems items,
                                                    const std::optional<DerivedImages>& images) {
    const std::scoped_lock lock{mutex_};
    if (const auto raced = cache_.find(key); raced != cache_.end()) return raced->second;
    if (cacheBytes_ > std::max(cacheBudget_, heldBytes_)) trimCache();

    const auto entry = std::make_shared<CacheEntry>();
    entry->possible = images.has_value();
    entry->assetSerial = std::ranges::find(items, DrawItem::Kind::Quad, &DrawItem::kind)->asset->serial;
    entry->lastUse = ++clock_;
    for (const DrawItem& item : items)
        if (item.palette != nullptr && std::ranges::count(entry->palettes, item.palette->interned) == 0)
            entry->palettes.push_back(item.palette->interned);
    if (images)
        for (const DerivedImage& each : *images)
            entry->pieces.push_back({atlas_.add(each.image), each.matrix, each.palette});
    entry->bytes = sizeof(CacheEntry) + key.bytes();
    for (const CacheEntry::Piece& piece : entry->pieces) entry->bytes += bytesOf(piece.tiles);
    cacheBytes_ += entry->bytes;
    return cache_[key] = entry;
}

void ImageStore::freeEntry(const CacheEntry& entry) {
    for (const CacheEntry::Piece& piece : entry.pieces) atlas_.remove(piece.tiles);
    cacheBytes_ -= entry.bytes;
}

void ImageStore::trimCache() {
    std::vector<std::pair<std::uint64_t, const ExactKey*>> keysByAge;
    for (const auto& [key, entry] : cache_)
        if (isUnheld(entry)) keysByAge.emplace_back(entry->lastUse, &key);
    std::ranges::sort(keysByAge);
    for (const auto& [lastUse, key] : keysByAge) {
        if (cacheBytes_ <= cacheBudget_ / 8 * 7) break;
        freeEntry(*cache_.extract(cache_.find(*key)).mapped());
    }
    heldBytes_ = cacheBytes_ + cacheBytes_ / 8;
}

void ImageStore::freeDeadAssets() {
    const std::size_t freed = std::erase_if(residences_, [this](const auto& item) {
        const Residence& residence = *item.second;
        if (!residence.asset.expired() || !isUnheld(item.second)) return false;
        for (const Residence::Place& place : residence.images) atlas_.remove(place.tiles);
        return true;
    });
    if (freed == 0) return;
    std::erase_if(cache_, [this](const auto& item) {
        if (residences_.contains(item.second->assetSerial) || !isUnheld(item.second)) return false;
        freeEntry(*item.second);
        return true;
    });
}

void ImageStore::upload() {
    const std::scoped_lock lock{mutex_};
    freeDeadAssets();
    atlas_.upload();
}

const sf::Texture& ImageStore::texture(std::uint32_t page) const {
    const std::scoped_lock lock{mutex_};
    return atlas_.texture(page);
}

Renderer::Stats ImageStore::stats() {
    const std::scoped_lock lock{mutex_};
    freeDeadAssets();
    return {.pages = atlas_.pageCount(),
            .cacheEntries = cache_.size(),
            .imageBytes = atlas_.usedBytes(),
            .textureBytes = atlas_.textureBytes()};
}

}  // namespace celdye::detail
