#include "tests/app/access/BusyStates.h"

#include "models/poker/table/SavedTable.h"
#include "views/common/controls/Controls.h"

#include <QComboBox>
#include <QDialog>
#include <QTabBar>
#include <QTableView>

namespace parlor {

namespace {

/// Knows controls only by their object names, so that it plays alike in every language.
class BusyTour {
public:
    BusyTour(Inspection inspect, const QString& theme)
        : m_inspect(std::move(inspect)), m_app("connect4", [&theme](Profile& profile) { prepare(profile, theme); }) {
        // Not minimumSize(), which the small screen of the tests holds down.
        m_app.window().resize(QSize(900, 600) * fontGrowth());
    }

    QStringList run() {
        connectFour();
        connectFourVariants();
        puzzles();
        pokerTable();
        questions();
        guess();
        odds();
        advisor();
        equity();
        tree();
        treeWorkshop();
        treeFiles();
        treeTidying();
        records();
        return m_faults;
    }

private:
    static void prepare(Profile& profile, const QString& theme) {
        const HandRecord sixSeats{.level = DrawOpponent::Easy, .stacks = QList<int>(6, 500), .seed = 7};
        profile.settings().set<QString>({"window/theme"}, theme);
        profile.settings().set<QString>({"table/speed"}, "instant");
        storeState(profile, "connect4/setup",
                   {{"variant", "classic 7x6"}, {"redName", "Annabel"}, {"yellowName", "Bob"}});
        const HandRecord lateInATournament{.number = 31,
                                           .level = DrawOpponent::Shark,
                                           .stacks = {130, 1400, 1470},
                                           .seed = 7,
                                           .explained = true,
                                           .terms = {60, Mucking::Everyone},
                                           .tournament = TournamentSoFar{{5, 2, 3}}};
        storeState(profile, "table", SavedTable{lateInATournament, sixSeats}.toMap());
        profile.records().add(
            {RecordKind("guess"), "1 1000000", {{PlayerName::anonymous(), Outcome::Unranked, 19}}, {}});
    }

    void look(const QString& state) {
        m_app.settle();
        // A layout that changes tells the one around it by a posted event. No other event may change it meanwhile.
        for (int depth = 0; depth < 12; ++depth)
            QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QWidget& front = *QApplication::activeWindow();
        if (const QString folder = qEnvironmentVariable("PARLOR_PICTURES"); !folder.isEmpty())
            front.grab().save(QString("%1/%2 %3.png").arg(folder, QTest::currentDataTag(), state));
        for (const QString& fault : m_inspect(m_app, front))
            m_faults.append(state + ": " + fault);
    }

    void lookAndClose(const QString& state) {
        look(state);
        QVERIFY2(qobject_cast<QDialog*>(QApplication::activeWindow()), qPrintable(state));
        m_app.press(Qt::Key_Escape);
    }

    bool offers(const QString& name) const { return m_app.shown(name) && m_app.shown(name)->isEnabled(); }

    void enter(const QString& name, const QString& text) {
        m_app.fill(name, text);
        m_app.press(Qt::Key_Return);
    }

    void choose(const QString& name, int item) {
        auto* box = m_app.shown<QComboBox>(name);
        box->setCurrentIndex(item);
        emit box->activated(item);
        m_app.settle();
    }

    void connectFour() {
        look("connect4 start");
        m_app.type("44445555121212");
        m_app.trigger("analysis");
        m_app.trigger("hint");
        look("connect4 analysis");
        m_app.type("1");
        QTRY_VERIFY(offers("nextMistakeButton"));
        look("connect4 won");
        m_app.trigger("nextMistake");
        QTRY_VERIFY_WITH_TIMEOUT(offers("showMeButton"), 60'000);
        look("connect4 mistake");
        m_app.trigger("retry");
        look("connect4 trying");
        while (m_app.shown("retryButton"))
            m_app.trigger("nextMistake");
        look("connect4 summary");
        m_app.trigger("analysis");
        m_app.trigger("setUpPosition");
        m_app.press(Qt::Key_Up);
        m_app.type("1");
        QTRY_VERIFY(m_app.text("positionVerdict").contains(QRegularExpression("[0-9]")));
        lookAndClose("connect4 position");
        m_app.press(Qt::Key_F1);
        lookAndClose("rules");
    }

    void startVariant(Qt::Key step, int seatKind) {
        m_app.trigger("newGame");
        m_app.shown("variants")->setFocus();
        m_app.press(step);
        choose("redKind", seatKind);
        choose("yellowKind", seatKind);
        look("connect4 set-up");
        m_app.click("start");
    }

    void connectFourVariants() {
        startVariant(Qt::Key_Down, 0);
        m_app.type("4455");
        look("connect4 second variant");
        startVariant(Qt::Key_Down, 0);
        look("connect4 third variant");
        startVariant(Qt::Key_End, 0);
        m_app.type("44");
        look("connect4 last variant");
        startVariant(Qt::Key_Home, 1);
        m_app.trigger("pause");
        look("connect4 two computers");
        m_app.trigger("ladder");
        lookAndClose("connect4 ladder");
    }

    void puzzles() {
        m_app.window().showPage("puzzles");
        QTRY_VERIFY_WITH_TIMEOUT(offers("puzzleHintButton"), 60'000);
        look("puzzle from a game");
        m_app.shown("puzzleSources")->setFocus();
        for (int row = 0; row < 4; ++row)
            m_app.press(Qt::Key_Down);
        m_app.press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(offers("puzzleHintButton"), 60'000);
        look("puzzle in a lesson");
        for (int column = 1; column <= 7 && !offers("puzzleRetryButton"); ++column)
            m_app.type(QString::number(column));
        look("puzzle missed");
    }

    void pokerTable() {
        m_app.window().showPage("table");
        m_app.trigger("tableCoach");
        tournament();
        for (int turn = 1; !offers("nextHandButton"); ++turn) {
            QTRY_VERIFY(offers("callButton") || offers("standPatButton") || offers("nextHandButton"));
            const bool draws = offers("standPatButton");
            if (draws)
                m_app.type("345");
            if (draws || turn == 1)
                look(draws ? "table draw" : "table bet");
            if (!offers("nextHandButton"))
                m_app.trigger(draws ? "draw" : "call");
        }
        look("table showdown");
        m_app.trigger("newTable");
        lookAndClose("table set-up");
        m_app.trigger("rankings");
        look("table rankings");
        m_app.trigger("rankings");
    }

    void tournament() {
        m_app.trigger("newTable");
        lookAndClose("tournament set-up");
        QSet<QString> seen;
        while (!m_app.shown("finalPlaces")) {
            QTRY_VERIFY(offers("callButton") || offers("standPatButton") || offers("nextHandButton"));
            const QString command = offers("callButton") ? "call" : offers("standPatButton") ? "standPat" : "nextHand";
            const bool explains = m_app.shown("firstHand");
            const QString state = "tournament " + command + (explains ? " explained" : "");
            if (!seen.contains(state))
                look(state);
            seen.insert(state);
            if (!m_app.shown("finalPlaces"))
                m_app.trigger(command);
        }
        look("tournament over");
        m_app.trigger("sharkNotes");
        lookAndClose("tournament shark's notes");
        m_app.trigger("returnToTable");
    }

    void world() {
        m_app.window().showPage("questions");
        m_app.type("1245");
        look("world asking");
        m_app.type(QString(16, u'5') + "pa");
        look("world stumped");
        if (QLocale().language() == QLocale::Chinese) {
            enter("roundField", "皮卡丘");
        } else {
            enter("roundField", "Pikachuu");
            look("world misspelt");
            m_app.click("yes");
        }
        look("world known");
        m_app.click("playAgain");
        m_app.type(QString(20, u'5'));
        enter("roundField", "zither case");
        look("world parting");
        for (int turn = 0; turn < 5 && m_app.shown("no"); ++turn)
            m_app.click("no");
        m_app.click("youGuessModeButton");
        m_app.press(Qt::Key_Return);
        m_app.click("hint");
        look("you guess");
        m_app.click("giveUp");
        look("you guess over");
    }

    void questions() {
        world();
        m_app.click("treeModeButton");
        for (int turn = 0; turn < 40 && !m_app.shown("roundField"); ++turn) {
            QTRY_VERIFY(offers("no"));
            if (turn == 6)
                look("questions asking");
            m_app.click("no");
            QTRY_VERIFY(offers("no") || m_app.shown("roundField"));
        }
        m_app.type("zither case");
        look("questions stumped");
        m_app.press(Qt::Key_Return);
        for (int turn = 0; turn < 40 && !m_app.shown("roundField"); ++turn)
            m_app.click("no");
        m_app.type("Does it hold a zither?");
        look("questions teaching");
        m_app.click("yes");
        look("questions learned");
    }

    void guess() {
        m_app.window().showPage("guess");
        look("guess start");
        enter("guessField", "50");
        enter("guessField", "50");
        look("guess ruled out");
        m_app.trigger("upTo10");
        for (int number = 1; number <= 10 && !offers("playAgain"); ++number)
            enter("guessField", QString::number(number));
        look("guess won");
        m_app.trigger("whyHalving");
        lookAndClose("why halving wins");
        enter("rangeField", "1 1000000");
        enter("guessField", "500000");
        enter("guessField", "many");
        look("guess refused");
        m_app.trigger("computerGuesses");
        m_app.click("higher");
        look("guess by the computer");
        enter("rangeField", "1 100");
        m_app.click("lower");
        look("guess by the computer on the board");
        m_app.trigger("liarsGame");
        choose("guessLies", 2);
        for (int turn = 0; turn < 40 && !offers("playAgain"); ++turn) {
            if (turn == 4)
                look("guess with lies");
            m_app.click(turn % 3 == 0 ? "greater" : "notGreater");
        }
        look("guess lies found");
    }

    void odds() {
        m_app.window().showPage("odds");
        QTRY_VERIFY_WITH_TIMEOUT(!offers("stopDealButton"), 60'000);
        look("odds dealt");
        choose("pace", 0);
        choose("cardsPerHand", 1);
        m_app.trigger("advanceDeal");
        QTRY_VERIFY(m_app.shown<QTableView>("convergence")->model()->rowCount() < 3);
        look("odds one at a time");
        enter("seed", "many");
        look("odds refused");
        enter("seed", "1");
        m_app.trigger("guessFirst");
        look("odds guessing");
        m_app.trigger("reveal");
        oddsTabs();
    }

    void oddsTabs() {
        m_app.trigger("nextTab");
        look("odds why");
        m_app.trigger("nextTab");
        QTRY_VERIFY_WITH_TIMEOUT(!offers("stopDealButton"), 60'000);
        look("odds many runs");
        m_app.trigger("nextTab");
        choose("whatIfKind", 4);
        m_app.fill("knownCards", "AS KS");
        look("odds what if");
        m_app.trigger("nextTab");
        m_app.trigger("rigDeck");
        lookAndClose("odds rigging");
        m_app.trigger("fairMore1000");
        look("odds undecided");
        m_app.trigger("guessRigged");
        QTRY_VERIFY_WITH_TIMEOUT(!m_app.shown("guessRiggedButton"), 60'000);
        look("odds decided");
        m_app.trigger("nextTab");
        QAbstractItemModel* sheet = m_app.shown<QTableView>("tallyTable")->model();
        for (const int row : {0, 1})
            sheet->setData(sheet->index(row, 3), "25");
        look("odds class");
    }

    void advisor() {
        m_app.window().showPage("advisor");
        m_app.fill("typedHand", "AS KS 9S 4H 4D");
        look("advisor advice");
        m_app.trigger("practice");
        m_app.type("12");
        look("advisor practice");
        m_app.trigger("advanceAdvisor");
        look("advisor grade");
        for (int step = 0; step < 19; ++step)
            m_app.trigger("advanceAdvisor");
        look("advisor review");
        m_app.trigger("double-double-bonus 9/6");
        look("advisor many hands");
        m_app.trigger("joker-poker 20/7/5");
        m_app.fill("typedHand", "AS KS Joker 4H 4D");
        look("advisor joker");
        m_app.trigger("showStrategy");
        QTRY_VERIFY_WITH_TIMEOUT(m_app.shown("printStrategyButton")->isEnabled(), 120'000);
        for (int tab = 0; tab < 3; ++tab) {
            m_app.shown<QDialog>()->findChild<QTabBar*>()->setCurrentIndex(tab);
            look(QString("advisor pay table %1").arg(tab));
        }
        m_app.press(Qt::Key_Escape);
    }

    void equity() {
        const auto lookAtEachTab = [this](const QString& state) {
            for (int tab = 4; tab >= 0; --tab) {
                m_app.shown<QTabBar>("detailTabs")->setCurrentIndex(tab);
                look(state + QString::number(tab));
            }
        };
        m_app.window().showPage("equity");
        QTRY_VERIFY(m_app.shown("outs"));
        look("equity example");
        m_app.fill("boardCards", "2h");
        look("equity refused");
        for (int player = 3; player <= 6; ++player)
            m_app.trigger("addEquityPlayer");
        m_app.fill("boardCards", "2h 7h Qc");
        m_app.fill("player6", "22+,A2+");
        QTRY_VERIFY_WITH_TIMEOUT(m_app.shown("nextCards"), 60'000);
        lookAtEachTab("equity of six ");
    }

    void tree() {
        m_app.window().showPage("tree");
        look("tree");
        m_app.trigger("switchView");
        look("tree diagram");
        m_app.trigger("printTree");
        lookAndClose("tree print");
        m_app.trigger("switchView");
        m_app.trigger("insertAbove");
        lookAndClose("tree lesson");
        m_app.trigger("newTree");
        lookAndClose("tree new");
        m_app.fill("search", "cat");
        m_app.press(Qt::Key_Down);
        look("tree search");
        m_app.press(Qt::Key_Escape);
        m_app.trigger("play");
        QTRY_VERIFY(offers("no"));
        look("tree round");
    }

    void treeTidying() {
        m_app.window().openFile(writeFile(m_app.filePath("untidy.txt"),
                                          "Q:Big?\nQ:Red?\nA:dog\nQ:Big?\nA:cat\nA:cow\nQ:Small?\nA:dog\nA:ant"));
        QTRY_VERIFY(offers("mendAllButton"));
        look("tree findings");
        m_app.click("mendAllButton");
        lookAndClose("tree remedy");
        m_app.trigger("rebuild");
        lookAndClose("tree rebuild");
        m_app.trigger("quickEntry");
        m_app.type("New?");
        lookAndClose("tree entry");
        m_app.trigger("replace");
        m_app.type("o");
        lookAndClose("tree replace");
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Home}) {
            m_app.press(key);
            m_app.trigger("move");
        }
        m_app.type("New?");
        lookAndClose("tree move");
    }

    void treeWorkshop() {
        m_app.window().openFile(
            writeFile(m_app.filePath("pets.csv"), "Pets\n,Fly?,Size\nowl,y,big\ncod,n,?\ncat,n,big\n"));
        QTRY_VERIFY(m_app.shown("tableRemarks"));
        lookAndClose("tree table");
        m_app.trigger("newTree");
        m_app.click("fromWorld");
        QTRY_VERIFY_WITH_TIMEOUT(!m_app.text("worldThings").isEmpty(), 60'000);
        lookAndClose("tree from the World");
        const QString other = writeFile(m_app.filePath("other.txt"), "Q:Is it a quark?\nA:up\nA:muon\n");
        m_app.trigger("mergeFiles");
        m_app.chooseFile(other);
        QTRY_VERIFY(m_app.shown("gapQuestion"));
        lookAndClose("tree merge");
        m_app.trigger("compareWithFile");
        m_app.chooseFile(other);
        QTRY_VERIFY(m_app.text("workshopHeading").contains(" · "));
        lookAndClose("tree comparison");
    }

    void treeFiles() {
        m_app.trigger("earlierVersions");
        QTRY_VERIFY(m_app.shown("versionTree"));
        lookAndClose("tree versions");
        writeFile(m_app.profile().folder().filePath("questions.txt"), "");
        m_app.trigger("openOwnTree");
        QTRY_VERIFY(offers("acceptRescue"));
        look("tree damaged");
        m_app.click("acceptRescue");
        m_app.window().openFile(writeFile(m_app.filePath("broken.txt"), "Q:Is it big?\nQ:cow\nQ:Is it red?\nrose"));
        QTRY_VERIFY(m_app.shown("repairChanges"));
        lookAndClose("tree repair");
        m_app.window().openFile(writeFile(m_app.filePath("bare.txt"), "Is it big?\ncow\nant"));
        QTRY_VERIFY(offers("keepSides"));
        look("tree sides");
    }

    void records() {
        m_app.window().showPage("records");
        for (const GameRecord& duel : m_app.profile().records().games(RecordKind("connect4"), 1))
            m_app.profile().records().add(duel);
        for (const char* view : {"showGames", "showBests", "showRivals", "showPlayers"}) {
            m_app.trigger(view);
            look(QString("records ") + view);
        }
        m_app.trigger("showTables");
        auto* tabs = m_app.shown<QTabBar>("recordTabs");
        for (int tab = 0; tab < tabs->count(); ++tab) {
            tabs->setCurrentIndex(tab);
            look("records " + QString::number(tab + 1));
        }
        m_app.trigger("addPlayer");
        lookAndClose("new player");
    }

    Inspection m_inspect;
    TestWindow m_app;
    QStringList m_faults;
};

} // namespace

QString faultsInBusyStates(const Inspection& inspect, const QString& theme) {
    QStringList faults = BusyTour(inspect, theme).run();
    faults.removeDuplicates();
    // A failed check would print only the first few.
    for (const QString& fault : std::as_const(faults))
        qWarning().noquote() << fault;
    return faults.join('\n');
}

QString describeWidget(const QWidget& widget) {
    QString name = widget.objectName();
    if (!name.isEmpty() && !name.startsWith("qt_"))
        return name;
    QString kind = QString(widget.metaObject()->className()).remove("parlor::");
    if (widget.isWindow())
        return kind;
    return kind == "QWidget" ? describeWidget(*widget.parentWidget())
                             : kind + " in " + describeWidget(*widget.parentWidget()).section(" in ", 0, 0);
}

} // namespace parlor
