#pragma once

#include "app/Program.h"

#include <QSet>
#include <QTemporaryDir>

namespace parlor {

/// Presses keys and clicks at random in the real program, and starts it again whenever it quits. It touches no file
/// outside a folder of its own. A seed fixes its choices, though not when a background job answers.
class Monkey : public QObject {
    Q_OBJECT

public:
    explicit Monkey(std::uint64_t seed);

    void run(int steps);
    /// The class names of the pages that it has been on.
    QSet<QByteArray> pagesSeen() const { return m_pagesSeen; }
    qsizetype pageCount() const { return m_program->pageKeys().size(); }

signals:
    void finished();

private:
    void step();
    void start();
    QWidget* frontWindow();
    void activateAWindow();
    void answerFileDialog(QWidget& dialog);
    void pressKey(QWidget& window);
    void useMouse(QWidget& window);
    QPoint pointIn(QWidget& window);

    Random m_random;
    QTemporaryDir m_folder;
    std::unique_ptr<Program> m_program;
    QSet<QByteArray> m_pagesSeen;
    int m_stepsLeft = 0;
};

} // namespace parlor
