#pragma once

#include "app/Program.h"
#include "models/records/StoredState.h"
#include "tests/support/TestSupport.h"

#include <QApplication>
#include <QLineEdit>

namespace parlor {

/// Puts a game's state into the records, for whoever is playing to find at the next start.
inline void storeState(Profile& profile, const QString& name, const QVariantMap& fields) {
    StoredJson(profile.records(), name, profile.person()).save(fields, Progress::AtRest);
}

/// The same for a state that everyone shares.
inline void storeSharedState(Profile& profile, const QString& name, const QVariantMap& fields) {
    StoredJson(profile.records(), name).save(fields, Progress::AtRest);
}

/// The real window in a profile of its own, with a fixed seed and no animations or sound, driven by key and mouse
/// events.
class TestWindow {
public:
    /// `prepare` may put files and settings into the profile before the window opens.
    explicit TestWindow(const QString& page, const std::function<void(Profile&)>& prepare = {});

    /// Ends the program without a question, as a crash would, and starts it again over the same data.
    void restart(const QString& page = {});
    /// The same, with the files of `folder` in the place of the data.
    void restartOverCopyOf(const QDir& folder);

    MainWindow& window() const { return m_program->window(); }
    Profile& profile() { return m_program->profile(); }
    QStringList pageKeys() const { return m_program->pageKeys(); }
    /// A path for the test's own files.
    QString filePath(const QString& name) const { return m_folder.filePath(name); }

    /// The visible widget of that name, in the window or one of its dialogs; null if there is none.
    template <typename Widget = QWidget>
    Widget* shown(const QString& name = {}) const {
        return qobject_cast<Widget*>(findShown(name, Widget::staticMetaObject));
    }
    /// The text of a visible label, field or button; empty if there is none.
    QString text(const QString& name) const;
    QString heading() const { return text("heading"); }
    QString notice() const { return text("notice"); }

    /// Keys go to the widget that has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::NoModifier);
    void type(const QString& text);
    /// Fails the test if no such widget is visible and enabled.
    void click(const QString& name);
    /// Replaces a field's text by typing.
    void fill(const QString& name, const QString& text);
    /// Chooses a menu command by its action's name.
    void trigger(const QString& name);
    /// Answers the file dialog that is open.
    void chooseFile(const QString& path);
    /// Handles what is pending, and gives the keys to the dialog on top, as a window manager would.
    void settle();

private:
    QWidget* findShown(const QString& name, const QMetaObject& type) const;
    void start(const QString& page);

    QLocale m_system;
    QTemporaryDir m_folder;
    std::unique_ptr<Program> m_program;
};

} // namespace parlor
