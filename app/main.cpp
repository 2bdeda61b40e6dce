#include "app/Program.h"
#include "app/window/ProgramIcon.h"
#include "models/common/DataFolder.h"

#include <QApplication>
#include <QCommandLineParser>

#include <csignal>
#include <cstdio>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace parlor {

namespace {

struct Options {
    QString page;
    QString treeFile;
};

[[noreturn]] void exitWithUsageError(const QString& message) {
    std::fputs(qPrintable(message + '\n'), stderr);
#ifdef Q_OS_WIN
    // A program with windows has no standard error there, unless its caller has redirected it.
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN)
        MessageBoxW(nullptr, message.toStdWString().c_str(), L"Parlor", MB_ICONERROR);
#endif
    std::exit(2);
}

Options readOptions(const QStringList& pageKeys) {
    const QString pages = pageKeys.join(", ");
    QCommandLineParser parser;
    parser.setApplicationDescription("Four classic games that know the exact answer.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"page", "The page to open: " + pages + '.', "PAGE"});
    parser.addPositionalArgument("TREE_FILE", "A 20 Questions tree to open.", "[TREE_FILE]");
    if (!parser.parse(QApplication::arguments()))
        exitWithUsageError(parser.errorText());
    parser.process(QApplication::arguments());

    Options options{parser.value("page").toLower(), parser.positionalArguments().value(0)};
    if (parser.isSet("page") && !pageKeys.contains(options.page))
        exitWithUsageError(QString("--page must be one of %1, not \"%2\".").arg(pages, parser.value("page")));
    if (parser.positionalArguments().size() > 1)
        exitWithUsageError("Only one tree file can be open at a time.");
    if (options.page.isEmpty() && !options.treeFile.isEmpty())
        options.page = "tree";
    return options;
}

} // namespace

} // namespace parlor

int main(int argc, char* argv[]) {
    using namespace parlor;

    QApplication application(argc, argv);
    QApplication::setApplicationName("Parlor");
    QApplication::setApplicationDisplayName("Parlor");
    QApplication::setApplicationVersion(PARLOR_VERSION);
    QApplication::setDesktopFileName("parlor");
#ifndef Q_OS_MACOS // where it would replace the bundle's sharper icon in the Dock
    QApplication::setWindowIcon(programIcon());
#endif
#ifdef SIGXFSZ
    // A save past a file-size limit should fail with a message, as on a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
#endif

    Program program(dataFolder(), Random::freshSeed(), QLocale::system());
    const Options options = readOptions(program.pageKeys());
    program.start(options.page);
    if (!options.treeFile.isEmpty())
        program.window().openFile(options.treeFile);
    program.window().show();
    return QApplication::exec();
}
