#include <celdye/scene.hpp>

#include "runtime/light/rig.hpp"
#include "runtime/scene/draw_order.hpp"
#include "runtime/scene/scene_part.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <utility>

namespace celdye {

struct detail::SceneData {
    /// Sorts all `size` instances, unless that is done.
    void arrange(std::size_t size) {
        static std::atomic<std::uint64_t> revisions{0};
        if (arrangedSize == size) return;
        order.arrange(lists);
        arrangedSize = size;
        revision = ++revisions;
    }

    [[nodiscard]] ScenePart& part(std::size_t number) {
        if (number >= parts.size())
            throw Error(concat("no part ", number, ": there are ", parts.size()), "Call setPartCount first.");
        return *parts[number];
    }

    /// Picks the lights for the view.
    void aim(const Lighting& all) {
        const Rig rig{all, settings.view};
        light = {all.mode, rig.lamps.size(), {rig.ambient[0], rig.ambient[1], rig.ambient[2], rig.grain}};
        static_assert(sizeof(Rig::Lamp) == 8 * sizeof(float));
        if (!rig.lamps.empty()) std::memcpy(&light.numbers[4], rig.lamps.data(), rig.lamps.size() * sizeof(Rig::Lamp));
    }

    std::shared_ptr<TextureStore> store;  ///< First, since the parts let go of what they hold in it.
    SceneSettings settings;
    std::vector<std::unique_ptr<ScenePart>> parts;
    std::vector<const QuadList*> lists;  ///< The parts'.
    std::optional<Lighting> lighting;
    SceneLight light;
    DrawOrder order;
    std::optional<std::size_t> arrangedSize;
    std::uint64_t revision = 0;
};

Scene::Scene(std::shared_ptr<TextureStore> store) : data_(std::make_unique<detail::SceneData>()) {
    if (!store) throw Error("a scene needs a texture store, and was given a null pointer");
    data_->store = std::move(store);
    setPartCount(1);
}

Scene::Scene(Scene&& other) noexcept = default;
Scene& Scene::operator=(Scene&& other) noexcept = default;
Scene::~Scene() = default;

void Scene::clear(std::optional<Box> view) {
    for (const std::unique_ptr<detail::ScenePart>& part : data_->parts) part->clear();
    data_->settings.view = view;
    data_->arrangedSize.reset();
    if (data_->lighting) data_->aim(*data_->lighting);
}

void Scene::add(const Character& character, Vec2 position, const DrawOptions& options) {
    addTransformed(character, Matrix::translation(position), options);
}

void Scene::addTransformed(const Character& character, const Matrix& transform, const DrawOptions& options) {
    data_->part(options.part).add(character, transform, options);
}

void Scene::add(const Tilemap& map, const Matrix& transform, const MapOptions& options) {
    data_->part(options.part).add(map.data(), transform, options.tint);
}

void Scene::setLighting(const std::optional<Lighting>& lighting) {
    if (lighting) data_->aim(*lighting);
    data_->lighting = lighting;
    const std::optional<Lighting::Mode> mode = lighting ? std::optional{lighting->mode} : std::nullopt;
    if (std::exchange(data_->settings.light, mode) != mode) clear(data_->settings.view);
}

const SceneLight* Scene::light() const noexcept { return data_->lighting ? &data_->light : nullptr; }

void Scene::setSortByY(bool sortByY) noexcept { data_->settings.sortByY = sortByY; }

void Scene::setGrade(Grade grade) noexcept { data_->settings.grade = std::move(grade); }

void Scene::setGroundLayers(std::vector<std::string> paths) { data_->settings.groundLayers.setPaths(std::move(paths)); }

void Scene::setLayersKeptApart(bool apart) noexcept { data_->settings.layersKeptApart = apart; }

void Scene::setPartCount(std::size_t count) {
    clear(data_->settings.view);
    data_->parts.resize(std::max<std::size_t>(count, 1));
    data_->lists.clear();
    for (std::unique_ptr<detail::ScenePart>& part : data_->parts) {
        if (!part) part = std::make_unique<detail::ScenePart>(data_->store->data(), data_->settings);
        data_->lists.push_back(&part->quads());
    }
}

std::span<const Instance> Scene::instances() {
    data_->arrange(size());
    return data_->order.instances();
}

std::span<const Run> Scene::runs(float from, float to) {
    data_->settings.groundLayers.checkSpelling();
    data_->arrange(size());
    return data_->order.runs(from, to);
}

std::uint64_t Scene::revision() {
    data_->arrange(size());
    return data_->revision;
}

std::size_t Scene::size() const noexcept {
    std::size_t count = 0;
    for (const detail::QuadList* list : data_->lists) count += list->instances().size();
    return count;
}

const std::shared_ptr<TextureStore>& Scene::store() const noexcept { return data_->store; }

}  // namespace celdye
