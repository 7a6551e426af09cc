#include "tools/studio/ui/thumbnails.hpp"

#include <celdye/render.hpp>
#include <celdye/sfml/convert.hpp>

#include "importer/edit/edit.hpp"
#include "tools/studio/ui/imgui_compat.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace celdye::studio {
namespace {

std::unique_ptr<sf::Texture> portraitOf(const Look& look, ClipId clip) {
    Character character{look};
    character.play(clip);
    // An item may be missing from this clip, as a sword is from a walk.
    for (std::size_t i = 0; i < look.asset()->clips().size() && character.bounds().empty(); ++i)
        character.play(ClipId{i});
    const Rect area = detail::roundOut(character.bounds());
    if (area.empty()) return nullptr;
    return std::make_unique<sf::Texture>(toTexture(render(character, {.area = area})));
}

}  // namespace

void Thumbnails::beginFrame(const Look& look, ClipId clip) {
    constexpr std::size_t mostKept = 1024;
    if (thumbnails_.size() > mostKept) std::erase_if(thumbnails_, [](const auto& entry) { return !entry.second.used; });
    const bool same = look_ == look && clip_ == clip;
    for (auto& [names, thumbnail] : thumbnails_) {
        thumbnail.used = false;
        thumbnail.fresh = thumbnail.fresh && same;
    }
    look_ = look;
    clip_ = clip;
    spent_ = {};
    behind_ = false;
}

void Thumbnails::draw(SlotId slot, ItemId item, Box box) {
    constexpr std::chrono::milliseconds timeEachFrame{2};
    const Slot& owner = look_->asset()->slot(slot);
    Thumbnail& thumbnail = thumbnails_[{owner.name, owner.items[item.index()].name}];
    thumbnail.used = true;
    if (!thumbnail.fresh && spent_ < timeEachFrame) {
        const auto start = std::chrono::steady_clock::now();
        thumbnail = {portraitOf(look_->showingOnly(owner.items[item.index()].layers), clip_), true};
        spent_ += std::chrono::steady_clock::now() - start;
    }
    behind_ = behind_ || !thumbnail.fresh;
    if (!thumbnail.texture) return;

    const sf::Vector2f size{thumbnail.texture->getSize()};
    const float fit = std::min(box.width / size.x, box.height / size.y);
    const sf::Vector2f shown = size * (fit < 1 ? fit : std::floor(std::min(fit, box.width / 16)));
    thumbnail.texture->setSmooth(fit < 1);
    const ImVec2 corner{std::round(box.center().x - shown.x / 2), std::round(box.center().y - shown.y / 2)};
    ImGui::GetWindowDrawList()->AddImage(textureId(thumbnail.texture->getNativeHandle()), corner,
                                         {corner.x + shown.x, corner.y + shown.y});
}

}  // namespace celdye::studio
