#pragma once

#include <QString>

#include <array>

namespace parlor {

/// The ways to play 20 Questions.
enum class QuestionsMode { World, Tree, YouGuess };

/// In the order of the modes, as the preferences keep them.
constexpr std::array questionsModeKeys{"world", "tree", "you-guess"};

/// Under which a mode's results are recorded. A tree's have none.
inline QString recordVariantOf(QuestionsMode mode) {
    return mode == QuestionsMode::Tree ? "" : questionsModeKeys.at(static_cast<std::size_t>(mode));
}

} // namespace parlor
