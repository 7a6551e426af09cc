// Things that many threads draw with and that one lock hands out: palette rows and cache entries. Whoever has the
// ticket of one can hold it with no lock, and a steady frame writes nothing that threads share.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace celdye::detail {

/// A slot's number, beneath a serial that no other tenant of any slot in the process has. No tenant has 0.
using Ticket = std::uint64_t;

inline constexpr std::uint32_t mostSlots = 1 << 20;
inline constexpr Ticket vacant = ~Ticket{0};

[[nodiscard]] constexpr std::uint32_t slotOf(Ticket ticket) noexcept { return ticket % mostSlots; }

[[nodiscard]] inline Ticket newTicket(std::uint32_t slot) noexcept {
    static std::atomic<Ticket> serial{0};
    return ++serial * mostSlots + slot;
}

/// Values that never move, and stay for as long as they are held.
template <typename T>
class Slots {
public:
    /// Holds the tenant, if it is still there.
    [[nodiscard]] bool tryHold(Ticket ticket) noexcept {
        if (slotOf(ticket) >= count_.load(std::memory_order_acquire)) return false;
        Slot& slot = at(slotOf(ticket));
        if (slot.ticket.load(std::memory_order_relaxed) != ticket) return false;
        if (slot.holders.fetch_add(1, std::memory_order_acquire) >= 0 && slot.ticket == ticket) return true;
        slot.holders.fetch_sub(1, std::memory_order_release);
        return false;
    }

    void release(std::uint32_t number) noexcept {
        at(number).recent.store(true, std::memory_order_relaxed);
        at(number).holders.fetch_sub(1, std::memory_order_release);
    }

    /// The caller must hold it, or have the owner's lock.
    [[nodiscard]] const T& operator[](std::uint32_t number) const noexcept { return at(number).value; }
    /// Of all slots, vacant ones too.
    [[nodiscard]] std::uint32_t count() const noexcept { return count_; }

    // The rest need the owner's lock.

    [[nodiscard]] bool hasVacancy() const noexcept { return !vacancies_.empty(); }
    [[nodiscard]] bool isVacant(std::uint32_t number) const noexcept { return at(number).ticket == vacant; }
    [[nodiscard]] bool isThere(Ticket ticket) const noexcept { return at(slotOf(ticket)).ticket == ticket; }

    [[nodiscard]] Ticket hold(std::uint32_t number) noexcept {
        ++at(number).holders;
        return at(number).ticket;
    }

    /// The new tenant is held. There must be a vacancy, or fewer than `mostSlots` slots.
    [[nodiscard]] Ticket add(T value) {
        if (vacancies_.empty()) {
            if (count_ % slotsInBlock == 0) blocks_[count_ / slotsInBlock] = std::make_unique<Block>();
            vacancies_.push_back(count_++);
        }
        const std::uint32_t number = vacancies_.back();
        vacancies_.pop_back();
        at(number).value = std::move(value);
        at(number).ticket = newTicket(number);
        return hold(number);
    }

    /// Turns out a tenant that nobody holds, after showing it to `onFree`. Returns whether it did.
    template <typename OnFree>
    bool tryFree(std::uint32_t number, OnFree onFree) {
        constexpr std::int32_t changingHands = -(1 << 30);
        Slot& slot = at(number);
        std::int32_t none = 0;
        if (isVacant(number) || !slot.holders.compare_exchange_strong(none, changingHands)) return false;
        slot.ticket = vacant;
        slot.holders -= changingHands;
        onFree(std::exchange(slot.value, {}));
        vacancies_.push_back(number);
        return true;
    }

    /// One step round all the slots: frees a tenant that has not been held since the last time round.
    template <typename OnFree>
    bool sweep(OnFree onFree) {
        if (count_ == 0) return false;
        hand_ = hand_ + 1 < count_ ? hand_ + 1 : 0;
        return !at(hand_).recent.exchange(false, std::memory_order_relaxed) && tryFree(hand_, onFree);
    }

private:
    struct Slot {
        std::atomic<Ticket> ticket{vacant};
        std::atomic<std::int32_t> holders{0};  ///< Far below zero while it changes hands.
        std::atomic<bool> recent{false};
        T value{};
    };

    static constexpr std::uint32_t slotsInBlock = 512;
    using Block = std::array<Slot, slotsInBlock>;

    [[nodiscard]] Slot& at(std::uint32_t number) const noexcept {
        return (*blocks_[number / slotsInBlock])[number % slotsInBlock];
    }

    std::atomic<std::uint32_t> count_{0};
    std::array<std::unique_ptr<Block>, mostSlots / slotsInBlock> blocks_;
    std::vector<std::uint32_t> vacancies_;
    std::uint32_t hand_ = 0;
};

/// What one thread holds of some slots.
///
/// A tenant is kept for one frame past its last use. Else a newcomer could take the slot of one that is needed later in
/// the same frame, and that one another's.
template <typename T>
class Holds {
public:
    explicit Holds(Slots<T>& slots) noexcept : slots_(slots) {}
    Holds(const Holds&) = delete;
    Holds& operator=(const Holds&) = delete;
    ~Holds() {
        for (const std::uint32_t number : held_) slots_.release(number);
    }

    /// Ends a frame, and lets go of all that it did not use.
    void endFrame() noexcept {
        std::erase_if(held_, [this](std::uint32_t number) {
            if (std::exchange(used_[number], 0) != 0) return false;
            tickets_[number] = vacant;
            slots_.release(number);
            return true;
        });
    }

    /// The tenant, held for this frame, or null if it has gone.
    [[nodiscard]] const T* use(Ticket ticket) {
        const std::uint32_t number = slotOf(ticket);
        if (number >= tickets_.size() || tickets_[number] != ticket) [[unlikely]]
            return slots_.tryHold(ticket) ? &adopt(ticket) : nullptr;
        used_[number] = 1;
        return &slots_[number];
    }

    /// Takes over a hold that was just made.
    const T& adopt(Ticket ticket) {
        const std::uint32_t number = slotOf(ticket);
        if (number >= tickets_.size()) {
            tickets_.resize(number + 1, vacant);
            used_.resize(number + 1);
        }
        if (std::exchange(tickets_[number], ticket) == ticket)
            slots_.release(number);
        else
            held_.push_back(number);
        used_[number] = 1;
        return slots_[number];
    }

private:
    Slots<T>& slots_;
    std::vector<std::uint32_t> held_;  ///< Each is held once.
    std::vector<Ticket> tickets_;      ///< These two are by slot.
    std::vector<std::uint8_t> used_;
};

}  // namespace celdye::detail
