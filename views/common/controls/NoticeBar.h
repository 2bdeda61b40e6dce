#pragma once

#include "views/common/style/Theme.h"

#include <QWidget>

class QLabel;

namespace parlor {

/// A message across the top of a page, which stays until it is dismissed and never stands in the way.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);

    /// An empty text hides the bar.
    void showMessage(const QString& text, Tone tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_text;
    Tone m_tone = Tone::Accent;
};

} // namespace parlor
