#pragma once

#include <QLabel>

namespace parlor {

/// One line of plain text. Where it has no room it gets smaller, and at last ends in "…"; its tooltip then gives all
/// of it.
class ElidedLabel : public QLabel {
    Q_OBJECT

public:
    explicit ElidedLabel(QWidget* parent = nullptr);

    QSize minimumSizeHint() const override;
    /// The width below which letters are left out.
    int leastWholeWidth() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace parlor
