#pragma once

#include <QWidget>

class QHBoxLayout;
class QPushButton;
class QVBoxLayout;

namespace parlor {

class ElidedLabel;

/// The rounded card on which a page groups things, with an optional title.
class Panel : public QWidget {
    Q_OBJECT

public:
    /// The gap between panels, in pixels.
    static constexpr int spacing = 14;

    explicit Panel(const QString& title = {}, QWidget* parent = nullptr);
    ~Panel() override;

    /// `remark` follows the title in quiet letters, or goes below it where the line is too short.
    void setTitle(const QString& title, const QString& remark = {});
    /// Puts a small control at the far end of the title's line.
    void addTitleWidget(QWidget* widget);
    QVBoxLayout* body() const { return m_body; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void placeRemark();

    ElidedLabel* m_title;
    ElidedLabel* m_remark;
    ElidedLabel* m_remarkBelow;
    QHBoxLayout* m_titleLine;
    QVBoxLayout* m_body;
};

/// Makes a button flat and no taller than a Panel's title.
QPushButton* fitToTitleLine(QPushButton* button);

} // namespace parlor
