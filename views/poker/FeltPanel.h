#pragma once

#include <QWidget>

namespace parlor {

/// A rounded piece of green felt, on which cards are shown.
class FeltPanel : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace parlor
