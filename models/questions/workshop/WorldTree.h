#pragma once

#include "models/questions/workshop/ShallowTree.h"
#include "models/questions/world/World.h"

namespace parlor {

struct WorldTreeOrder {
    QString kind; ///< its path; empty for things of every kind
    int size = 30;
    WorldLanguage language = WorldLanguage::English;
};

/// A tree of the best known things of a kind, each once, drawn evenly from the kinds below it. It is smaller than
/// ordered if the World has fewer. Nothing if it has none, or if `control` asks to stop.
std::optional<BuiltTree> buildWorldTree(const World& world, const WorldTreeOrder& order, JobControl& control);

} // namespace parlor
