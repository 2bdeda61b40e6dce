#include "tests/app/connect4/Connect4Window.h"
#include "tests/app/poker/PokerTableWindow.h"
#include "views/common/sound/Speaker.h"

#include <cstring>

namespace parlor {

/// Listens through SDL's disk driver, which writes what a device would play into a file.
class SoundTest : public QObject {
    Q_OBJECT

    QString path() const { return m_folder->filePath("heard.raw"); }

    std::vector<std::int16_t> heard() const {
        const QByteArray bytes = QFile::exists(path()) ? readFile(path()) : QByteArray();
        std::vector<std::int16_t> samples(bytes.size() / 2);
        if (!samples.empty())
            std::memcpy(samples.data(), bytes.constData(), 2 * samples.size());
        return samples;
    }

    /// Whether the file holds a stretch from early in the sound, alone and at that gain.
    bool hears(Sound sound, float gain = 0.8F * 0.8F) const {
        const std::vector<float> samples = synthesize(sound);
        const auto isNear = [gain](std::int16_t sample, float made) {
            return std::abs(static_cast<float>(sample) - made * gain * INT16_MAX) < 2;
        };
        const std::vector<std::int16_t> played = heard();
        return !std::ranges::search(played, std::span(samples).subspan(50, 300), isNear).empty();
    }

    static void turnOn(TestWindow& app) {
        app.profile().settings().remove("sound/muted");
        app.restart();
    }

    static bool isAwake(const TestWindow& app) { return app.window().findChild<Speaker*>()->isAwake(); }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() {
        m_folder.emplace();
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(path()));
    }

    void cleanupTestCase() { qputenv("SDL_AUDIODRIVER", "dummy"); }

    void everySoundIsShortSoftAndFreeOfClicks() {
        for (int sound = 0; sound < soundCount; ++sound) {
            const std::vector<float> samples = synthesize(static_cast<Sound>(sound));
            const auto [lowest, highest] = std::ranges::minmax(samples);
            QVERIFY(std::ssize(samples) < soundRate);
            QVERIFY2(highest > 0.08 && highest < 0.5 && lowest > -0.5, qPrintable(QString::number(sound)));
            QVERIFY(std::abs(samples.front()) < 0.001 && std::abs(samples.back()) < 0.001);
        }
    }

    void discsAndAWinAreHeard() {
        Connect4Window app("classic 7x6");
        turnOn(app);
        QVERIFY(!isAwake(app) && !QFile::exists(path()));
        app.type("1");
        QTRY_VERIFY(hears(Sound::Disc));
        QVERIFY(!hears(Sound::Win));
        app.type("212121");
        QTRY_VERIFY(hears(Sound::Win));
        QVERIFY(!hears(Sound::Loss));
    }

    void cardsAndChipsAreHeard() {
        PokerTableWindow app({.level = DrawOpponent::Easy, .stacks = {500, 500}, .seed = 7});
        app.profile().settings().set<QString>({"table/speed"}, "slow");
        turnOn(app);
        QVERIFY(app.awaitTurn());
        app.press(Qt::Key_C);
        QTRY_VERIFY(hears(Sound::Chips));
        while (app.awaitTurn() && app.offers("call"))
            app.press(Qt::Key_C);
        app.press(Qt::Key_S);
        QTRY_VERIFY(hears(Sound::Card));
    }

    void aReplyAndALossAreHeard() {
        TestWindow app("questions");
        turnOn(app);
        app.type("n");
        QTRY_VERIFY(hears(Sound::Reply));
        app.click("youGuessModeButton");
        app.press(Qt::Key_Return);
        app.click("giveUp");
        QTRY_VERIFY(hears(Sound::Loss));
    }

    void theMuteKeyAndTheVolumeLast() {
        Connect4Window app("classic 7x6");
        turnOn(app);
        app.press(Qt::Key_F8);
        app.restart();
        app.type("1");
        QVERIFY(!isAwake(app) && !QFile::exists(path()));
        app.trigger("volume40");
        app.restart();
        app.type("1");
        QTRY_VERIFY(hears(Sound::Disc, 0.4F * 0.4F));
    }

    void theDeviceClosesAfterAPauseAndOpensAgain() {
        Speaker speaker(nullptr, std::chrono::milliseconds(1000));
        speaker.setVolume(80);
        for (const Sound sound : {Sound::Disc, Sound::Chips}) {
            speaker.play(sound);
            QVERIFY(speaker.isAwake());
            QTRY_VERIFY(!speaker.isAwake());
            QVERIFY(hears(sound));
        }
    }

    void noDeviceMeansSilence() {
        qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(m_folder->filePath("missing/heard.raw")));
        Connect4Window app("classic 7x6");
        turnOn(app);
        app.type("1");
        QTRY_VERIFY(!isAwake(app));
        app.type("2");
        QVERIFY(!isAwake(app));
        QCOMPARE(app.moves(), "12");
        QCOMPARE(app.notice(), "");
    }

    void confettiFollowsTheSettingForMotion() {
        Connect4Window app("classic 7x6");
        app.type("1212121");
        QVERIFY(!app.shown("confetti"));
        app.trigger("animations");
        app.trigger("playAgain");
        app.type("1212121");
        QVERIFY(app.shown("confetti"));
        app.click("playAgainButton");
        QCOMPARE(app.game().line().length(), 0);
        QTRY_VERIFY(!app.shown("confetti"));
    }
};

PARLOR_TEST(SoundTest)

} // namespace parlor

#include "SoundTest.moc"
