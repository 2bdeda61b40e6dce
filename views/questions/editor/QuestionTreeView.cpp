#include "views/questions/editor/QuestionTreeView.h"

#include "views/common/controls/Controls.h"
#include "views/questions/editor/TreeRowDelegate.h"

#include <QDrag>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace parlor {

namespace {

constexpr int mostRowsOpenedAtOnce = 4000;

} // namespace

QuestionTreeView::QuestionTreeView(QuestionTreeModel& model, TreeEditor& editor, QWidget* parent)
    : QuietView(parent), m_model(model), m_delegate(new TreeRowDelegate(*this)) {
    setObjectName("treeView");
    setAccessibleName(tr("Question tree"));
    setModel(&model);
    setItemDelegate(m_delegate);
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    setIndentation(0);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    // This class opens and closes rows itself; scrollTo() would open every ancestor, however many there are.
    setItemsExpandable(false);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);

    setDragDropMode(DragDrop);
    setDefaultDropAction(Qt::MoveAction);
    setDragDropOverwriteMode(true); // onto rows, never between them
    setDropIndicatorShown(false);
    m_restTimer.setSingleShot(true);
    m_restTimer.setInterval(700);

    connect(&m_restTimer, &QTimer::timeout, this, [this] { open(m_dropTarget); });
    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { m_opened.insert(QuestionTreeModel::nodeAt(index)); });
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { m_opened.remove(QuestionTreeModel::nodeAt(index)); });
    connect(this, &QTreeView::doubleClicked, this, &QuestionTreeView::editWanted);
    connect(&model, &QAbstractItemModel::modelReset, this, [this] {
        m_opened.clear();
        m_lostPlaces.clear();
        setDropTarget(noNode);
        showTop();
    });
    connect(&model, &QuestionTreeModel::markChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&editor, &TreeEditor::typedTextWanted, this, &QuestionTreeView::commitTypedText);
    connect(&model, &QAbstractItemModel::layoutAboutToBeChanged, this,
            [this] { m_pathBeforeMove = tree().pathTo(currentNode()); });
    connect(&editor, &TreeEditor::moved, this, &QuestionTreeView::reopen);
    connect(&editor, &TreeEditor::edited, this, &QuestionTreeView::followEdit);
    showTop();
}

NodeId QuestionTreeView::currentNode() const {
    return currentIndex().isValid() ? QuestionTreeModel::nodeAt(currentIndex()) : tree().root();
}

int QuestionTreeView::levelOf(NodeId id) const {
    const int tooDeep = m_levels;
    int level = 0;
    for (id = tree()[id].parent; id != topQuestion() && level < tooDeep; id = tree()[id].parent, ++level) {
        if (id == noNode)
            return tooDeep;
    }
    return level;
}

QRect QuestionTreeView::arrowRect(const QModelIndex& index) const {
    return index.isValid() ? m_delegate->arrowRect(visualRect(index), index) : QRect();
}

void QuestionTreeView::reveal(NodeId id) {
    const bool isOutOfSight = levelOf(id) >= m_levels;
    if (isOutOfSight) {
        const std::vector<NodeId> path = tree().pathTo(id);
        const auto depth = static_cast<int>(path.size()) - 1;
        reRoot(depth < m_levels ? noNode : path[depth - m_levels / 2 - 1]);
    }
    for (NodeId above = tree()[id].parent; above != topQuestion(); above = tree()[above].parent)
        expand(m_model.indexOf(above));
    const QModelIndex index = m_model.indexOf(id);
    const bool wasCurrent = currentIndex() == index;
    const bool isOnScreen = viewport()->rect().intersects(visualRect(index));
    setCurrentIndex(index);
    scrollTo(index, isOnScreen ? EnsureVisible : PositionAtCenter);
    if (wasCurrent)
        emit currentNodeChanged(id);
}

void QuestionTreeView::zoomIn(NodeId question) {
    if (!tree()[question].isQuestion())
        return;
    reRoot(question);
    openLevels(question, rowsOpenAtFirst(question));
    reveal(tree()[question].yes);
}

void QuestionTreeView::zoomOut() {
    const NodeId oldTop = topQuestion();
    if (oldTop == noNode)
        return;
    NodeId top = oldTop;
    for (int level = 0; level < m_levels / 2 && top != noNode; ++level)
        top = tree()[top].parent;
    reRoot(top);
    reveal(oldTop);
}

void QuestionTreeView::open(NodeId id) {
    if (tree()[id].isQuestion() && !isExpanded(m_model.indexOf(id)))
        toggle(id);
}

void QuestionTreeView::expandBelow(NodeId id) {
    open(id);
    openLevels(id, mostRowsOpenedAtOnce);
}

void QuestionTreeView::collapseBelow(NodeId id) {
    const std::vector<NodeId> opened = openQuestions(id);
    scheduleDelayedItemsLayout();
    for (const NodeId question : opened)
        collapse(m_model.indexOf(question));
}

void QuestionTreeView::commitTypedText() {
    if (auto* editor = qobject_cast<QLineEdit*>(indexWidget(currentIndex()))) {
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

int QuestionTreeView::levelsThatFit() const {
    // Not the viewport's width: a scroll bar comes and goes in the middle of re-rooting.
    const int roomForText = textUnit() * 20;
    return std::clamp((width() - roomForText) / TreeRowDelegate::indent, 5, 32);
}

int QuestionTreeView::rowsOpenAtFirst(NodeId /*top*/) const {
    constexpr int screenful = 24;
    return screenful;
}

void QuestionTreeView::followEdit(NodeId focus) {
    // A text that is handed in because another row was clicked must not take that click back.
    if (focus == noNode)
        keepPlace();
    else if (state() != EditingState)
        reveal(focus);
    else
        emit currentNodeChanged(currentNode());
}

void QuestionTreeView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QuietView::currentChanged(current, previous);
    if (!current.isValid())
        return;
    // Another view of the same selection may go to a node that is folded away here.
    if (visualRect(current).height() > 0)
        emit currentNodeChanged(currentNode());
    else
        reveal(currentNode());
}

void QuestionTreeView::dragMoveEvent(QDragMoveEvent* event) {
    QTreeView::dragMoveEvent(event);
    const QModelIndex below = indexAt(event->position().toPoint());
    event->setAccepted(m_model.canDropMimeData(event->mimeData(), Qt::MoveAction, -1, -1, below));
    setDropTarget(event->isAccepted() ? QuestionTreeModel::nodeAt(below) : noNode);
}

void QuestionTreeView::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyleOptionViewItem row = option;
    row.rect.setLeft(0);
    row.rect.setWidth(viewport()->width());
    row.state.setFlag(QStyle::State_MouseOver, row.rect.contains(0, m_pointerY));
    m_delegate->paint(painter, row, index);
}

void QuestionTreeView::keyPressEvent(QKeyEvent* event) {
    const NodeId id = currentNode();
    const QuestionNode node = tree()[id];
    const bool isOpen = node.isQuestion() && isExpanded(currentIndex());
    const int key = state() == EditingState ? 0 : event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        emit editWanted();
    else if (key == Qt::Key_Asterisk)
        expandBelow(id);
    else if (node.isQuestion() &&
             (isOpen ? key == Qt::Key_Left || key == Qt::Key_Minus : key == Qt::Key_Right || key == Qt::Key_Plus))
        toggle(id);
    else if (key == Qt::Key_Right)
        reveal(isOpen ? node.yes : id);
    else if (key == Qt::Key_Left || (key == Qt::Key_Up && !indexAbove(currentIndex()).isValid()))
        reveal(node.parent == noNode ? id : node.parent);
    else if (key == Qt::Key_Escape && m_model.markedNode() != noNode)
        m_model.mark(noNode);
    else
        QTreeView::keyPressEvent(event);
}

void QuestionTreeView::mousePressEvent(QMouseEvent* event) {
    if (!togglesAt(*event))
        QTreeView::mousePressEvent(event);
}

void QuestionTreeView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!togglesAt(*event))
        QTreeView::mouseDoubleClickEvent(event);
}

void QuestionTreeView::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    const int levels = levelsThatFit();
    if (std::exchange(m_levels, levels) <= levels)
        return;
    closeWhatLiesTooDeep();
    if (levelOf(currentNode()) >= m_levels)
        reveal(currentNode());
}

void QuestionTreeView::startDrag(Qt::DropActions actions) {
    // Qt's own drag carries a picture of the row, which hides the row that it would be dropped on.
    auto* drag = new QDrag(this);
    drag->setMimeData(m_model.mimeData({currentIndex()}));
    drag->exec(actions);
}

bool QuestionTreeView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::HoverMove || event->type() == QEvent::HoverLeave) {
        m_pointerY = event->type() == QEvent::HoverMove ? qRound(static_cast<QHoverEvent*>(event)->position().y()) : -1;
    }
    if (event->type() == QEvent::DragLeave || event->type() == QEvent::Drop)
        setDropTarget(noNode);
    return QTreeView::viewportEvent(event);
}

bool QuestionTreeView::togglesAt(const QMouseEvent& event) {
    const QModelIndex index = indexAt(event.position().toPoint());
    if (event.button() != Qt::LeftButton || !arrowRect(index).contains(event.position().toPoint()))
        return false;
    commitTypedText();
    toggle(QuestionTreeModel::nodeAt(index));
    return true;
}

void QuestionTreeView::toggle(NodeId question) {
    const QModelIndex index = m_model.indexOf(question);
    if (isExpanded(index)) {
        if (tree().contains(question, currentNode()))
            setCurrentIndex(index);
        collapse(index);
    } else if (levelOf(question) + 1 < m_levels) {
        expand(index);
        closeWhatLiesTooDeep();
    } else {
        reveal(tree()[question].yes);
        reveal(question);
    }
}

void QuestionTreeView::reRoot(NodeId question) {
    // What stays expanded out of sight would add up to a chain that is too deep to lay out.
    const QSet<NodeId> opened = m_opened;
    collapseAll();
    m_opened = opened;
    setRootIndex(m_model.indexOf(question));
    reopen();
}

void QuestionTreeView::openLevels(NodeId top, int maxRows) {
    // With a layout pending, QTreeView only notes each expansion.
    scheduleDelayedItemsLayout();
    std::vector<NodeId> rows{top};
    for (std::size_t next = 0; next < rows.size() && std::ssize(rows) < maxRows; ++next) {
        const QuestionNode& node = tree()[rows[next]];
        const bool isTop = rows[next] == topQuestion();
        if (!node.isQuestion() || (!isTop && levelOf(rows[next]) + 1 >= m_levels))
            continue;
        if (!isTop)
            expand(m_model.indexOf(rows[next]));
        rows.insert(rows.end(), {node.yes, node.no});
    }
    closeWhatLiesTooDeep();
}

/// The expanded questions on show at and below `top`, down to the first level that does not fit.
std::vector<NodeId> QuestionTreeView::openQuestions(NodeId top) const {
    std::vector<NodeId> opened;
    std::vector<NodeId> pending{top == noNode ? tree().root() : top};
    while (!pending.empty()) {
        const NodeId id = pending.back();
        pending.pop_back();
        if (id != topQuestion() && !isExpanded(m_model.indexOf(id)))
            continue;
        opened.push_back(id);
        if (tree()[id].isQuestion() && (id == topQuestion() || levelOf(id) + 1 < m_levels))
            pending.insert(pending.end(), {tree()[id].yes, tree()[id].no});
    }
    return opened;
}

void QuestionTreeView::closeWhatLiesTooDeep() {
    for (const NodeId id : openQuestions(topQuestion())) {
        if (id != topQuestion() && levelOf(id) + 1 >= m_levels) {
            scheduleDelayedItemsLayout();
            collapse(m_model.indexOf(id));
        }
    }
}

void QuestionTreeView::showTop() {
    m_levels = levelsThatFit();
    openLevels(tree().root(), rowsOpenAtFirst(tree().root()));
    reveal(tree().root());
}

void QuestionTreeView::setDropTarget(NodeId id) {
    if (std::exchange(m_dropTarget, id) == id)
        return;
    viewport()->update();
    if (id == noNode)
        m_restTimer.stop();
    else
        m_restTimer.start();
}

void QuestionTreeView::reopen() {
    scheduleDelayedItemsLayout();
    std::vector<NodeId> pending{topQuestion() == noNode ? tree().root() : topQuestion()};
    while (!pending.empty()) {
        const NodeId id = pending.back();
        pending.pop_back();
        if (id != topQuestion()) {
            if (!tree()[id].isQuestion() || !m_opened.contains(id) || levelOf(id) + 1 >= m_levels)
                continue;
            expand(m_model.indexOf(id));
        }
        pending.insert(pending.end(), {tree()[id].yes, tree()[id].no});
    }
    closeWhatLiesTooDeep();
}

/// After a step that is about no one node: back to where the person was when it took that node away, else where they
/// are, else as near to it as the step has left.
void QuestionTreeView::keepPlace() {
    if (!m_lostPlaces.empty() && tree().contains(tree().root(), m_lostPlaces.back())) {
        reveal(m_lostPlaces.back());
        m_lostPlaces.pop_back();
        return;
    }
    if (currentIndex().isValid()) {
        reveal(currentNode());
        return;
    }
    m_lostPlaces.push_back(m_pathBeforeMove.back());
    constexpr std::size_t levelsTried = 64;
    for (std::size_t up = 1; up < std::min(levelsTried, m_pathBeforeMove.size()); ++up) {
        if (const NodeId above = m_pathBeforeMove[m_pathBeforeMove.size() - 1 - up];
            tree().contains(tree().root(), above)) {
            reveal(above);
            return;
        }
    }
    showTop();
}

} // namespace parlor
