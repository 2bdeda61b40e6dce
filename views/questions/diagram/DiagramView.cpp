#include "views/questions/diagram/DiagramView.h"

#include "views/common/controls/Controls.h"
#include "views/questions/editor/NodeField.h"
#include "views/questions/editor/TreeRowDelegate.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace parlor {

namespace {

/// Edits a text in a field over its box, as wide as a question needs whatever the zoom.
class BoxDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        QLineEdit* field = makeNodeField("boxEditor", parent);
        field->setAccessibleName(DiagramView::tr("Text of the node"));
        return field;
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        const int room = editor->parentWidget()->width();
        QRect field(0, 0, std::min(room, std::max(option.rect.width(), textUnit() * 15)), editor->sizeHint().height());
        field.moveCenter(option.rect.center());
        field.moveLeft(std::clamp(field.left(), 0, room - field.width()));
        editor->setGeometry(field);
    }
};

QPoint arrowOf(int key) {
    switch (key) {
    case Qt::Key_Left: return {-1, 0};
    case Qt::Key_Right: return {1, 0};
    case Qt::Key_Up: return {0, -1};
    case Qt::Key_Down: return {0, 1};
    default: return {};
    }
}

} // namespace

DiagramView::DiagramView(QuestionTreeView& outline, TreeEditor& editor, QWidget* parent)
    : QuestionTreeView(outline.treeModel(), editor, parent) {
    setObjectName("diagramView");
    setAccessibleName(tr("Diagram of the question tree"));
    setItemDelegate(new BoxDelegate(this));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAutoScroll(false);

    connect(this, &QTreeView::expanded, this, &DiagramView::outdate);
    connect(this, &QTreeView::collapsed, this, &DiagramView::outdate);
    connect(model(), &QAbstractItemModel::layoutChanged, this, &DiagramView::outdate);
    connect(model(), &QAbstractItemModel::dataChanged, this, &DiagramView::outdate);
    connect(model(), &QAbstractItemModel::modelAboutToBeReset, this, [this] {
        m_diagram.reset();
        m_lit = noNode;
        m_camera.setFraming(DiagramCamera::Framing::Readable);
        outdate();
    });
    connect(model(), &QAbstractItemModel::modelReset, this, [this] { m_root = tree().root(); });
    collapseAll();
    showTop();
    const std::unique_ptr<QItemSelectionModel> own(selectionModel());
    setSelectionModel(outline.selectionModel());
}

void DiagramView::setDirection(TreeDirection direction) {
    m_direction = direction;
    m_diagram.reset();
    m_camera.setFraming(DiagramCamera::Framing::Readable);
    outdate();
    scrollTo(currentIndex());
}

qreal DiagramView::zoom() const {
    diagram();
    return m_camera.zoom();
}

void DiagramView::zoomBy(qreal factor) {
    const QRect current = visualRect(currentIndex());
    m_camera.zoomBy(factor, (viewport()->rect().intersects(current) ? current : viewport()->rect()).center());
    showCameraMove();
}

void DiagramView::fit() {
    m_camera.setFraming(DiagramCamera::Framing::Whole);
    showCameraMove();
}

void DiagramView::light(NodeId id) {
    m_lit = id;
    viewport()->update();
}

Diagram::IsOpen DiagramView::folds() const {
    return [layout = diagram().layout()](NodeId id) {
        const TreeLayout::Place* place = layout.find(id);
        return place && place->yes != TreeLayout::none;
    };
}

QRect DiagramView::arrowRect(const QModelIndex& index) const {
    const TreeLayout::Place* place = diagram().layout().find(QuestionTreeModel::nodeAt(index));
    return place ? m_camera.toView(diagram().handleOf(*place)).toRect() : QRect();
}

QRect DiagramView::visualRect(const QModelIndex& index) const {
    const TreeLayout::Place* place = diagram().layout().find(QuestionTreeModel::nodeAt(index));
    return place ? m_camera.toView(place->box).toAlignedRect() : QRect();
}

QModelIndex DiagramView::indexAt(const QPoint& point) const {
    // The top of a branch that is shown alone is no row of the view.
    const NodeId id = nodeUnder(point);
    return treeModel().indexOf(id == topQuestion() ? noNode : id);
}

void DiagramView::scrollTo(const QModelIndex& index, ScrollHint /*hint*/) {
    if (!isVisible())
        return;
    const TreeLayout& placed = diagram().layout();
    const TreeLayout::Place* place = placed.find(QuestionTreeModel::nodeAt(index));
    if (!place)
        return;
    if (!viewport()->rect().intersects(visualRect(index)))
        m_camera.pin(place->box.center(), QRectF(viewport()->rect()).center());
    // With it, where there is room, come the question that leads to it and its two sides.
    if (place->parent != TreeLayout::none)
        m_camera.bringIntoSight(placed.places()[place->parent].box);
    if (place->yes != TreeLayout::none)
        m_camera.bringIntoSight(placed.places()[place->yes].box | placed.places()[place->yes + 1].box);
    m_camera.bringIntoSight(place->box);
    showCameraMove();
}

void DiagramView::setRootIndex(const QModelIndex& index) {
    QuestionTreeView::setRootIndex(index);
    outdate();
}

int DiagramView::rowsOpenAtFirst(NodeId top) const {
    constexpr int answersShownWhole = 40;
    return tree()[top].answers <= answersShownWhole ? 2 * answersShownWhole : 15;
}

void DiagramView::followEdit(NodeId focus) {
    // A whole new tree, as after a merge, would be one folded box.
    const NodeId root = tree().root();
    if (std::exchange(m_root, root) != root && focus == noNode && currentNode() == root && !isExpanded(currentIndex()))
        showTop();
    // The outline has chosen the current node.
    if (isVisible() && state() != EditingState)
        reveal(currentNode());
}

void DiagramView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    // While it is hidden, it does not open all that the outline visits.
    if (!isVisible())
        return;
    QuestionTreeView::currentChanged(current, previous);
    // A box that moved away under a click would miss the second one.
    if (!viewport()->underMouse() || QApplication::mouseButtons() == Qt::NoButton)
        scrollTo(current);
    viewport()->update();
}

void DiagramView::keyPressEvent(QKeyEvent* event) {
    const int key = state() == EditingState ? 0 : event->key();
    const QPoint arrow = arrowOf(key);
    if (!arrow.isNull() && event->modifiers().testFlag(Qt::ControlModifier)) {
        m_camera.panBy(-arrow * textUnit() * 4);
        showCameraMove();
    } else if (!arrow.isNull()) {
        step(m_direction == TreeDirection::TopDown ? arrow : arrow.transposed());
    } else if (key == Qt::Key_Space && tree()[currentNode()].isQuestion()) {
        toggle(currentNode());
        scrollTo(currentIndex());
    } else {
        QuestionTreeView::keyPressEvent(event);
    }
}

/// `arrow` is as in a diagram that runs from the top down.
void DiagramView::step(QPoint arrow) {
    const NodeId id = currentNode();
    const QuestionNode node = tree()[id];
    const std::vector<TreeLayout::Place>& places = diagram().layout().places();
    const TreeLayout::Place* place = diagram().layout().find(id);
    NodeId next = id;
    if (arrow.y() < 0 && node.parent != noNode) {
        next = node.parent;
    } else if (arrow.y() > 0 && node.isQuestion()) {
        next = node.yes;
    } else if (place) {
        const std::ptrdiff_t beside = place - places.data() + arrow.x();
        if (beside >= 0 && beside < std::ssize(places) && places[beside].level == place->level)
            next = places[beside].node;
    }
    reveal(next);
}

void DiagramView::mousePressEvent(QMouseEvent* event) {
    commitTypedText();
    m_grabbed.reset();
    const NodeId id = nodeUnder(event->position());
    const QModelIndex index = treeModel().indexOf(id);
    if (id == noNode || event->button() == Qt::MiddleButton) {
        m_grabbed = event->position();
    } else if (id == topQuestion()) {
        zoomOut();
    } else if (event->button() == Qt::LeftButton && arrowRect(index).contains(event->position().toPoint())) {
        // The handle stays under the pointer.
        m_camera.setFraming(DiagramCamera::Framing::Chosen);
        setCurrentIndex(index);
        toggle(id);
        if (const TreeLayout::Place* side = diagram().layout().find(tree()[id].yes))
            m_camera.bringIntoSight(side->box);
    } else {
        QuestionTreeView::mousePressEvent(event);
    }
}

void DiagramView::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPoint point = event->position().toPoint();
    if (event->button() == Qt::LeftButton && indexAt(point) == currentIndex() &&
        !arrowRect(currentIndex()).contains(point))
        emit editWanted();
    else
        mousePressEvent(event);
}

void DiagramView::mouseMoveEvent(QMouseEvent* event) {
    if (m_grabbed && event->buttons() != Qt::NoButton) {
        m_camera.panBy(event->position() - *std::exchange(m_grabbed, event->position()));
        showCameraMove();
    } else {
        QuestionTreeView::mouseMoveEvent(event);
    }
}

void DiagramView::wheelEvent(QWheelEvent* event) {
    const QPointF pixels = event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 2 : event->pixelDelta();
    if (event->modifiers().testFlag(Qt::ControlModifier))
        m_camera.zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
    else
        m_camera.panBy(event->modifiers().testFlag(Qt::ShiftModifier) && pixels.x() == 0 ? pixels.transposed()
                                                                                         : pixels);
    showCameraMove();
}

void DiagramView::paintEvent(QPaintEvent* event) {
    const Diagram& shown = diagram();
    const QRectF exposed = event->rect();
    QPainter painter(viewport());
    painter.translate(m_camera.origin());
    painter.scale(m_camera.zoom(), m_camera.zoom());
    shown.paint(painter, {m_camera.toDiagram(exposed.topLeft()), m_camera.toDiagram(exposed.bottomRight())},
                Theme::of(palette()), {currentNode(), hasFocus(), treeModel().markedNode(), dropTarget(), m_lit});
}

void DiagramView::resizeEvent(QResizeEvent* event) {
    QuestionTreeView::resizeEvent(event);
    m_camera.setSizes(viewport()->size(), diagram().layout().size());
    scrollTo(currentIndex());
}

void DiagramView::showEvent(QShowEvent* event) {
    QuestionTreeView::showEvent(event);
    if (!event->spontaneous())
        reveal(currentNode());
}

bool DiagramView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::HoverMove) {
        const bool isOnBackground = nodeUnder(static_cast<QHoverEvent*>(event)->position()) == noNode;
        viewport()->setCursor(isOnBackground ? Qt::OpenHandCursor : Qt::ArrowCursor);
    } else if (event->type() == QEvent::NativeGesture) {
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event); pinch->gestureType() == Qt::ZoomNativeGesture)
            m_camera.zoomBy(1 + pinch->value(), pinch->position());
        showCameraMove();
    } else if (event->type() == QEvent::ToolTip) {
        constexpr int surelyWhole = 40;
        const auto* request = static_cast<QHelpEvent*>(event);
        const QModelIndex index = indexAt(request->pos());
        const QString text = lineOf(index.data().toString());
        if (index.isValid() && (zoom() < 0.7 || text.size() > surelyWhole))
            QToolTip::showText(request->globalPos(), plainToolTip(text), viewport(), visualRect(index));
        return true;
    }
    return QuestionTreeView::viewportEvent(event);
}

const Diagram& DiagramView::diagram() const {
    if (!std::exchange(m_isOutdated, false) && m_diagram)
        return *m_diagram;
    const auto isOpen = [this](NodeId id) { return id == topQuestion() || isExpanded(treeModel().indexOf(id)); };
    Diagram next(tree(), top(), isOpen, {m_direction, Diagram::Medium::Screen});

    // The current node keeps its place in the view; if it is new, the nearest one above it does.
    NodeId anchor = next.layout().find(currentNode()) ? currentNode() : top();
    while (anchor != top() && !(m_diagram && m_diagram->layout().find(anchor)))
        anchor = tree()[anchor].parent;
    const TreeLayout::Place* before = m_diagram ? m_diagram->layout().find(anchor) : nullptr;
    const QPointF spot = (before ? m_camera.toView(before->box) : QRectF(viewport()->rect())).center();
    m_diagram = std::move(next);
    m_camera.setSizes(viewport()->size(), m_diagram->layout().size());
    m_camera.pin(m_diagram->layout().find(anchor)->box.center(), spot);
    return *m_diagram;
}

NodeId DiagramView::nodeUnder(const QPointF& point) const {
    const Diagram& shown = diagram();
    return shown.nodeAt(m_camera.toDiagram(point));
}

void DiagramView::outdate() {
    if (!std::exchange(m_isOutdated, true))
        viewport()->update();
}

void DiagramView::showCameraMove() {
    updateEditorGeometries();
    viewport()->update();
}

} // namespace parlor
