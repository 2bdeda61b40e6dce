#include "views/questions/editor/SubtreeDrag.h"

#include "models/questions/files/TreeFormat.h"
#include "views/common/controls/Controls.h"
#include "views/questions/editor/QuestionTreeView.h"

#include <QApplication>
#include <QLabel>
#include <QMouseEvent>
#include <QScrollBar>

namespace parlor {

namespace {

constexpr int tickMs = 60;
constexpr int ticksUntilOpening = 12;
constexpr int scrollMargin = 16;

} // namespace

SubtreeDrag::SubtreeDrag(QuestionTreeView& view, TreeEditor& editor)
    : QObject(&view), m_view(view), m_editor(editor), m_label(makeLabel({}, Tone::Accent)) {
    m_label->setParent(&view);
    m_label->setWordWrap(false);
    m_label->setMargin(6);
    m_label->setFrameShape(QFrame::StyledPanel);
    m_label->setBackgroundRole(QPalette::Base);
    m_label->setAutoFillBackground(true);
    m_label->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_label->hide();
    m_timer.setInterval(tickMs);
    connect(&m_timer, &QTimer::timeout, this, &SubtreeDrag::tick);
    connect(&editor, &TreeEditor::aboutToReset, this, &SubtreeDrag::stop);
    // Escape and every edit let go of the held node.
    connect(&view, &QuestionTreeView::heldNodeChanged, this, [this] {
        if (m_view.heldNode() == noNode)
            stop();
    });
    view.viewport()->installEventFilter(this);
}

bool SubtreeDrag::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress)
        press(*static_cast<QMouseEvent*>(event));
    else if (event->type() == QEvent::MouseMove)
        return move(*static_cast<QMouseEvent*>(event));
    else if (event->type() == QEvent::MouseButtonRelease)
        return drop();
    return false;
}

void SubtreeDrag::press(const QMouseEvent& event) {
    m_position = event.position().toPoint();
    const QModelIndex index = m_view.indexAt(m_position);
    const bool grabs = event.button() == Qt::LeftButton && !m_view.arrowRect(index).contains(m_position);
    m_pressed = grabs ? QuestionTreeModel::nodeAt(index) : noNode;
}

bool SubtreeDrag::move(const QMouseEvent& event) {
    if (!event.buttons().testFlag(Qt::LeftButton))
        return false;
    const QPoint position = event.position().toPoint();
    const bool hasLeft = (position - m_position).manhattanLength() >= QApplication::startDragDistance();
    if (m_pressed != noNode && (m_timer.isActive() || hasLeft)) {
        m_position = position;
        m_ticksAtRest = 0;
        if (!m_timer.isActive())
            m_timer.start();
        follow();
    }
    return true;
}

bool SubtreeDrag::drop() {
    const NodeId dragged = std::exchange(m_pressed, noNode);
    if (!m_timer.isActive())
        return false;
    const NodeId target = m_view.dropTarget();
    m_view.hold(noNode);
    m_editor.exchange(dragged, target);
    return true;
}

void SubtreeDrag::follow() {
    const NodeId below = QuestionTreeModel::nodeAt(m_view.indexAt(m_position));
    const bool fits = m_editor.canExchange(m_pressed, below);
    m_view.hold(m_pressed, fits ? below : noNode);
    m_view.viewport()->setCursor(fits || below == m_pressed ? Qt::ClosedHandCursor : Qt::ForbiddenCursor);
    const QString text = TreeFormat::excerpt(m_view.tree()[m_pressed].text);
    m_label->setText(fits ? tr("Exchange with “%1”").arg(text) : text);
    m_label->adjustSize();
    m_label->move(std::min(m_position.x() + 16, m_view.width() - m_label->width()), m_position.y() + 16);
    m_label->show();
    m_label->raise();
}

void SubtreeDrag::tick() {
    QScrollBar* bar = m_view.verticalScrollBar();
    if (m_position.y() < scrollMargin)
        bar->triggerAction(QScrollBar::SliderSingleStepSub);
    else if (m_position.y() > m_view.viewport()->height() - scrollMargin)
        bar->triggerAction(QScrollBar::SliderSingleStepAdd);
    else if (++m_ticksAtRest == ticksUntilOpening && m_view.dropTarget() != noNode)
        m_view.open(m_view.dropTarget());
    follow();
}

void SubtreeDrag::stop() {
    m_pressed = noNode;
    m_timer.stop();
    m_label->hide();
    m_view.viewport()->unsetCursor();
}

} // namespace parlor
