#include "app/cli/Dispatcher.h"

#include <QCoreApplication>
#include <QLocale>

#include <csignal>

int main(int argc, char* argv[]) {
    using namespace parlor;

    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("Parlor");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
#ifdef SIGXFSZ
    // A save past a file-size limit should fail with a message, as on a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
#endif

    Console console;
    return dispatch({connect4Commands(), questionsCommands(), pokerCommands(), guessCommands()},
                    QCoreApplication::arguments().mid(1), console);
}
