#pragma once

#include "models/questions/world/play/YouGuessRound.h"

#include <QWidget>

namespace parlor {

/// The kind and the difficulty of You guess. Choosing either begins a new round.
class YouGuessChoices : public QWidget {
    Q_OBJECT

public:
    explicit YouGuessChoices(YouGuessRound& round, QWidget* parent = nullptr);
};

} // namespace parlor
