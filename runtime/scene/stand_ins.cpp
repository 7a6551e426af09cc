#include "runtime/scene/stand_ins.hpp"

#include "runtime/support/limits.hpp"

#include <utility>

namespace celdye::detail {

void StandIns::endFrame() {
    if (std::exchange(copiesInUse_, 0) == 0) copies_.clear();
    for (auto look = looks_.begin(); look != looks_.end();)
        look = std::exchange(look->second.used, false) ? std::next(look) : looks_.erase(look);
}

const Character& StandIns::of(const Character& character, const Grade& grade, DrawOptions& options) {
    copiesInUse_ = 0;
    const StandIn& standIn = copy(character, options.attachments, grade, 0);
    options.attachments = standIn.attachments;
    return standIn.character;
}

const StandIns::StandIn& StandIns::copy(const Character& character, std::span<const Attachment> attachments,
                                        const Grade& grade, int depth) {
    checkLimit(depth, maxNesting, "levels of attachments");
    if (copiesInUse_ == copies_.size()) copies_.push_back({character});
    StandIn& standIn = copies_[copiesInUse_++];
    standIn.character = character;
    standIn.character.setLook(graded(character.look(), grade));
    standIn.attachments.assign(attachments.begin(), attachments.end());
    for (Attachment& attachment : standIn.attachments) {
        if (attachment.rider == nullptr) continue;
        const StandIn& rider = copy(*attachment.rider, attachment.attachments, grade, depth + 1);
        attachment.rider = &rider.character;
        attachment.attachments = rider.attachments;
    }
    return standIn;
}

const Look& StandIns::graded(const Look& look, const Grade& grade) {
    auto known = looks_.find(&look.data());
    if (known == looks_.end() || known->second.grade != grade)
        known =
            looks_.insert_or_assign(&look.data(), GradedLook{look, grade, look.graded(look.grade().then(grade))}).first;
    known->second.used = true;
    return known->second.graded;
}

}  // namespace celdye::detail
