#pragma once

#include "views/questions/play/presenters/RoundPresenter.h"

#include <QDeadlineTimer>
#include <QWidget>

class QLineEdit;
class QListWidget;

namespace parlor {

/// A line to type in, with suggestions below it that the arrow keys choose from.
class SuggestingField : public QWidget {
    Q_OBJECT

public:
    explicit SuggestingField(const QString& name, QWidget* parent = nullptr);

    QString text() const;
    void clear();
    void describe(const QString& placeholder, const QString& accessibleName);
    /// With `choosesFirst` one row is always chosen; otherwise none is, until the person moves down.
    void setSuggestions(const QList<RoundSuggestion>& suggestions, bool choosesFirst);
    bool hasChoice() const;
    void takeChoice();

    /// The key has just given a reply. Pressed once too often, it must not begin the text.
    void ignoreForAMoment(int key);

signals:
    void textChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void moveChoice(int step);

    QLineEdit* m_line;
    QListWidget* m_list;
    QList<RoundSuggestion> m_suggestions;
    bool m_choosesFirst = false;
    int m_ignoredKey = 0;
    QDeadlineTimer m_ignoring;
};

} // namespace parlor
