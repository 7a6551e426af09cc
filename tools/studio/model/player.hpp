#pragma once

#include <celdye/character.hpp>
#include <celdye/film.hpp>

#include <map>
#include <set>
#include <string>
#include <vector>

namespace celdye::studio {

/// A clip played over the main one. Names keep it true through a reload.
struct SecondChannel {
    std::string clip{};              ///< Empty if there is none.
    std::set<std::string> layers{};  ///< Empty for all.
    float weight = 1;

    friend bool operator==(const SecondChannel&, const SecondChannel&) = default;
};

/// Plays the character on the stage. Nothing here is an edit, or is saved.
class Player {
public:
    explicit Player(const Look& look);

    [[nodiscard]] const Character& character() const noexcept { return character_; }
    [[nodiscard]] const Asset& asset() const noexcept { return *character_.asset(); }
    /// The look may be of a reloaded asset; the clip and the time stay.
    void setLook(const Look& look);
    void update(Time step);

    void play(ClipId clip);
    [[nodiscard]] bool playing() const noexcept { return playing_ && !character_.finished(); }
    void setPlaying(bool playing);
    [[nodiscard]] float speed() const noexcept { return speed_; }
    void setSpeed(float speed) noexcept { speed_ = speed; }
    /// Whether clips that the artist made to end start again.
    [[nodiscard]] bool looping() const noexcept { return looping_; }
    void setLooping(bool looping);

    /// One cycle of the clip.
    [[nodiscard]] const std::vector<Beat>& beats() const noexcept { return beats_; }
    [[nodiscard]] std::size_t beat() const noexcept;
    /// These three pause.
    void seek(Time time);
    void step(int beats);
    void jumpTo(const Warning& place);
    /// The character as it is some beats later or earlier, for an onion skin.
    [[nodiscard]] Character neighbour(int beats) const;
    /// The character at the start of its clips, for an export.
    [[nodiscard]] Character fromTheStart() const;

    [[nodiscard]] const SecondChannel& second() const noexcept { return second_; }
    void setSecond(SecondChannel second);

    void toggleEye(LayerId layer);
    void toggleSolo(LayerId layer);
    [[nodiscard]] bool isSolo(LayerId layer) const { return solo_.contains(asset().layer(layer).path); }
    [[nodiscard]] bool layersAreChanged() const noexcept { return !eyes_.empty() || !solo_.empty(); }
    void resetLayers();

private:
    [[nodiscard]] Wrap wrap() const noexcept { return looping_ ? Wrap::Loop : Wrap::AsAuthored; }
    [[nodiscard]] Time startOfBeat(int offset) const noexcept;
    void restart(ClipId clip, Time time);
    void dress();

    Look look_;
    Character character_;
    std::vector<Beat> beats_;
    SecondChannel second_;
    std::map<std::string, bool> eyes_;
    std::set<std::string> solo_;
    float speed_ = 1;
    bool playing_ = true;
    bool looping_ = true;
};

}  // namespace celdye::studio
