#pragma once

#include <QLabel>

namespace parlor {

/// One line of plain text that ends in "…" where it has no room; its tooltip then gives all of it.
class ElidedLabel : public QLabel {
    Q_OBJECT

public:
    explicit ElidedLabel(QWidget* parent = nullptr);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace parlor
