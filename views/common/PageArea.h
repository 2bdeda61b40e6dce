#pragma once

#include <QScrollArea>

class QStackedWidget;

namespace parlor {

/// Shows one page at a time. Where a page has too little room, as with a large font on a small screen, it scrolls.
class PageArea : public QScrollArea {
    Q_OBJECT

public:
    explicit PageArea(QWidget* parent = nullptr);
    ~PageArea() override;

    QStackedWidget* stack() const { return m_stack; }
    /// No page is made smaller than this, whatever it would put up with.
    void setLeastPageSize(const QSize& size);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitPage();

    QStackedWidget* m_stack;
    QSize m_leastPageSize;
};

} // namespace parlor
