#include "views/connect4/board/EditingBoardView.h"

#include <QKeyEvent>

namespace parlor {

EditingBoardView::EditingBoardView(PositionEditor& editor, QWidget* parent)
    : BoardView(editor, parent), m_editor(editor) {
    setObjectName("positionBoard");
    connect(this, &BoardView::moveWanted, &editor, [&editor](BoardMove move) { editor.drop(move.column); });
    connect(&editor, &PositionEditor::refused, this, [this](const QString& reason) { say(reason, Tone::Bad); });
}

void EditingBoardView::keyPressEvent(QKeyEvent* event) {
    const int key = event->modifiers().testFlag(Qt::ShiftModifier) ? 0 : event->key();
    if (key == Qt::Key_Up)
        m_editor.takeInHand(otherColour(m_editor.moverColour()));
    else if (key == Qt::Key_Down || key == Qt::Key_Delete || key == Qt::Key_Backspace)
        m_editor.removeTop(chosenColumn());
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        event->ignore(); // for the dialog's main button
    else
        BoardView::keyPressEvent(event);
}

void EditingBoardView::mousePressEvent(QMouseEvent* event) {
    const QModelIndex cell = indexAt(event->position().toPoint());
    if (cell.isValid() && event->button() == Qt::RightButton)
        m_editor.removeTop(cell.column());
    else if (cell.data(BoardModel::DiscRole).isValid())
        m_editor.flip(m_editor.cellOf(cell));
    else
        BoardView::mousePressEvent(event);
}

} // namespace parlor
