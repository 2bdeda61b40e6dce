#pragma once

#include "models/common/Result.h"

#include <QWidget>

#include <array>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace parlor {

class ElidedLabel;
class NoticeBar;

/// One page of the window: a heading that says what to do now, a line of key hints, a row of controls, and the game
/// below. The widget that should have the keys when the page opens is the page's focus proxy.
class Page : public QWidget {
    Q_OBJECT

public:
    enum class Menu { File, Edit, Game, View };

    explicit Page(QWidget* parent = nullptr);

    /// The page's rules and keys, in Markdown, for F1.
    virtual QString helpText() const = 0;

    /// What the page adds to a menu while it is shown; only then do these actions' shortcuts work.
    QList<QAction*> menuActions(Menu menu) const { return m_menus.at(static_cast<std::size_t>(menu)); }

    void showNotice(const QString& text);
    /// Says what happened, and what to do about it.
    void showError(const QString& text);
    void clearNotice();
    /// A notice or an error on the page that `part` belongs to.
    static void tell(QWidget& part, const Result<QString>& news);
    static void tellSaved(QWidget& part, const Result<QString>& path);

protected:
    /// A screen reader says each new heading.
    void setHeading(const QString& text);
    /// For a heading that changes too often to be said.
    void setSilentHeading(const QString& text);
    void setHints(const QString& text);
    void addHeaderWidget(QWidget* widget);
    QPushButton* addHeaderButton(QAction* action);
    /// A null action stands for a separator.
    void addToMenu(Menu menu, const QList<QAction*>& actions);
    void setBody(QLayout* body);

    bool event(QEvent* event) override;

private:
    void fitHeader();

    ElidedLabel* m_heading;
    QLabel* m_hints;
    NoticeBar* m_notice;
    QBoxLayout* m_controls;
    QBoxLayout* m_header;
    QBoxLayout* m_layout;
    std::array<QList<QAction*>, 4> m_menus;
    int m_widestHeading = 0;
    int m_widestHints = 0;
};

} // namespace parlor
