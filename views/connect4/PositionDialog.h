#pragma once

#include "models/connect4/entry/PositionEditor.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace parlor {

/// Lets a person click discs into a board, and can be accepted while a game leads to that position.
class PositionDialog : public QDialog {
    Q_OBJECT

public:
    /// `warning` says what accepting would lose.
    PositionDialog(const MoveHistory& game, DiscColour starter, const QString& warning, QWidget* parent);

    const PositionEditor& editor() const { return *m_editor; }

private:
    void refresh();

    PositionEditor* m_editor;
    QComboBox* m_hand;
    QLabel* m_verdict;
    QPushButton* m_play;
};

} // namespace parlor
