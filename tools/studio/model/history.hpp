#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace celdye::studio {

/// Whole states to undo and redo through.
template <typename State>
class History {
public:
    [[nodiscard]] const State& now() const noexcept { return states_[now_]; }
    /// The states that undo and redo lead to, or null.
    [[nodiscard]] const State* before() const noexcept { return now_ > 0 ? &states_[now_ - 1] : nullptr; }
    [[nodiscard]] const State* after() const noexcept {
        return now_ + 1 < states_.size() ? &states_[now_ + 1] : nullptr;
    }
    [[nodiscard]] std::span<State> all() noexcept { return states_; }

    void push(State state) {
        if (state == now()) return;
        if (!dragHasStep_) ++now_;
        dragHasStep_ = dragging_;
        states_.resize(now_);
        states_.push_back(std::move(state));
    }

    /// Changes the present state without making a step of it.
    void amend(State state) { states_[now_] = std::move(state); }

    /// All that is pushed during one drag is one step.
    void setDragging(bool dragging) noexcept {
        dragging_ = dragging;
        dragHasStep_ = dragHasStep_ && dragging;
    }

    /// There must be a state to go to.
    void undo() noexcept { moveTo(now_ - 1); }
    void redo() noexcept { moveTo(now_ + 1); }

private:
    void moveTo(std::size_t state) noexcept {
        now_ = state;
        dragHasStep_ = false;
    }

    std::vector<State> states_ = std::vector<State>(1);
    std::size_t now_ = 0;
    bool dragging_ = false;
    bool dragHasStep_ = false;
};

}  // namespace celdye::studio
