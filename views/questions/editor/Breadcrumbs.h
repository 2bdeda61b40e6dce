#pragma once

#include "models/questions/tree/QuestionTree.h"

#include <QWidget>

namespace parlor {

/// The way from the root to a node on one line, each step a link. Steps that do not fit are counted instead.
class Breadcrumbs : public QWidget {
    Q_OBJECT

public:
    explicit Breadcrumbs(QWidget* parent = nullptr);

    void showPath(const QuestionTree& tree, NodeId id);

signals:
    void nodeChosen(parlor::NodeId id);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Crumb {
        NodeId node = noNode;
        QString text;
        QRect rect;
    };

    std::vector<Crumb> arrange() const;
    NodeId nodeAt(const QPoint& position) const;

    std::vector<Crumb> m_lastSteps; ///< as many as could ever fit
    NodeId m_root = noNode;
    int m_stepCount = 0;
    NodeId m_hovered = noNode;
};

} // namespace parlor
