#pragma once

#include <QWidget>

namespace parlor {

/// Has a screen reader say what just happened, wherever the focus is. It is never seen.
class Announcer : public QWidget {
    Q_OBJECT

public:
    explicit Announcer(QWidget* page);

    /// Speaks through the announcer of the page that holds `source`, if `source` is on show. What one event causes is
    /// said in one piece, since each announcement may cut the last one short.
    static void say(const QWidget& source, const QString& text);

signals:
    void announced(const QString& text);

private:
    void speak();

    QStringList m_pending;
    QWidgetList m_notifications; ///< the oldest first
};

} // namespace parlor
