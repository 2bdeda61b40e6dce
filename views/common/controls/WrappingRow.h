#pragma once

#include <QLayout>

namespace parlor {

/// A row of buttons that goes on in further lines where it has no room, as a longer language needs.
class WrappingRow : public QLayout {
public:
    explicit WrappingRow(Qt::Alignment lineAlignment = Qt::AlignLeft);
    ~WrappingRow() override;

    void addItem(QLayoutItem* item) override { m_items.append(item); }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override { return itemAt(index) ? m_items.takeAt(index) : nullptr; }

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    void setGeometry(const QRect& rect) override;

private:
    struct Line {
        QList<QLayoutItem*> items;
        QSize size{0, 0}; ///< with its buttons squeezed
    };

    QList<Line> linesFor(int width) const;

    QList<QLayoutItem*> m_items;
    Qt::Alignment m_lineAlignment;
};

} // namespace parlor
