#include "views/questions/editor/Breadcrumbs.h"

#include "models/questions/files/TreeFormat.h"
#include "views/common/style/Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace parlor {

namespace {

constexpr int mostCrumbs = 32;
constexpr int crumbMargin = 8;
constexpr int separatorWidth = 14;

} // namespace

Breadcrumbs::Breadcrumbs(QWidget* parent) : QWidget(parent) {
    setObjectName("breadcrumbs");
    setAccessibleName(tr("Path"));
    setMouseTracking(true);
    setFixedHeight(fontMetrics().height() + 6);
}

void Breadcrumbs::showPath(const QuestionTree& tree, NodeId id) {
    const std::vector<NodeId> path = tree.pathTo(id);
    m_root = tree.root();
    m_stepCount = static_cast<int>(path.size());
    m_lastSteps.clear();
    QStringList spoken;
    for (int step = std::max(0, m_stepCount - mostCrumbs); step < m_stepCount; ++step) {
        QString text = TreeFormat::excerpt(tree[path[step]].text).simplified();
        if (step + 1 < m_stepCount)
            text = tree.isYes(path[step + 1]) ? tr("%1 yes").arg(text) : tr("%1 no").arg(text);
        m_lastSteps.push_back({path[step], text, {}});
        spoken.append(text);
    }
    setAccessibleDescription(spoken.join(" › "));
    update();
}

void Breadcrumbs::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    QPainter painter(this);
    const std::vector<Crumb> crumbs = arrange();
    for (const Crumb& crumb : crumbs) {
        const bool isLast = &crumb == &crumbs.back();
        painter.setPen(isLast ? theme.text : (crumb.node == m_hovered ? theme.accent : theme.quietText));
        painter.drawText(crumb.rect, Qt::AlignVCenter, crumb.text);
        painter.setPen(theme.quietText);
        if (!isLast)
            painter.drawText(QRect(crumb.rect.right() + 1, 0, separatorWidth, height()), Qt::AlignCenter, "›");
    }
}

void Breadcrumbs::mouseMoveEvent(QMouseEvent* event) {
    m_hovered = nodeAt(event->position().toPoint());
    setCursor(m_hovered == noNode ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
}

void Breadcrumbs::mousePressEvent(QMouseEvent* event) {
    if (const NodeId id = nodeAt(event->position().toPoint()); id != noNode)
        emit nodeChosen(id);
}

void Breadcrumbs::leaveEvent(QEvent* /*event*/) {
    m_hovered = noNode;
    update();
}

std::vector<Breadcrumbs::Crumb> Breadcrumbs::arrange() const {
    const auto widthOf = [this](const Crumb& crumb) { return fontMetrics().horizontalAdvance(crumb.text) + 1; };
    std::vector<Crumb> crumbs;
    for (auto first = m_lastSteps.begin(); first != m_lastSteps.end(); ++first) {
        crumbs.assign(first, m_lastSteps.end());
        if (const auto hidden = static_cast<int>(m_stepCount - crumbs.size()); hidden > 0)
            crumbs.insert(crumbs.begin(), {m_root, tr("Top (%Ln more)", nullptr, hidden), {}});
        int left = crumbMargin;
        for (Crumb& crumb : crumbs) {
            crumb.rect = QRect(left, 0, widthOf(crumb), height());
            left += crumb.rect.width() + separatorWidth;
        }
        if (crumbs.back().rect.right() < width())
            return crumbs;
    }
    if (!crumbs.empty())
        crumbs.back().text =
            fontMetrics().elidedText(crumbs.back().text, Qt::ElideRight, width() - crumbs.back().rect.x());
    return crumbs;
}

NodeId Breadcrumbs::nodeAt(const QPoint& position) const {
    for (const Crumb& crumb : arrange()) {
        if (crumb.rect.contains(position))
            return crumb.node;
    }
    return noNode;
}

} // namespace parlor
