#pragma once

#include "models/questions/document/TreeEditor.h"

#include <QPoint>
#include <QTimer>

class QLabel;
class QMouseEvent;

namespace parlor {

class QuestionTreeView;

/// Lets a row be dragged onto another to exchange the two subtrees. It follows the mouse itself, since QDrag waits in
/// an event loop of its own. Resting on a question opens it, and the edges scroll.
class SubtreeDrag : public QObject {
    Q_OBJECT

public:
    SubtreeDrag(QuestionTreeView& view, TreeEditor& editor);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void press(const QMouseEvent& event);
    bool move(const QMouseEvent& event);
    bool drop();
    void follow();
    void tick();
    void stop();

    QuestionTreeView& m_view;
    TreeEditor& m_editor;
    QLabel* m_label;
    QTimer m_timer;
    NodeId m_pressed = noNode;
    QPoint m_position;
    int m_ticksAtRest = 0;
};

} // namespace parlor
