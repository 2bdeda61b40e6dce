#pragma once

#include "models/connect4/entry/PositionEditor.h"
#include "views/connect4/board/BoardView.h"

namespace parlor {

/// The board while a position is set up: discs are also taken out, and given the other colour.
class EditingBoardView : public BoardView {
    Q_OBJECT

public:
    explicit EditingBoardView(PositionEditor& editor, QWidget* parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    PositionEditor& m_editor;
};

} // namespace parlor
