#include "views/common/style/Theme.h"

namespace parlor {

const Theme& Theme::light() {
    static const Theme theme{.window = 0xf6f5f2,
                             .card = 0xffffff,
                             .line = 0xdfddd7,
                             .text = 0x1d2129,
                             .quietText = 0x5d6573,
                             .accent = 0x2f5fd0,
                             .onAccent = 0xffffff,
                             .selection = 0xe4ebfb,
                             .good = 0x16734c,
                             .bad = 0xb9352b};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{.window = 0x16181d,
                             .card = 0x20232b,
                             .line = 0x30343f,
                             .text = 0xeceef2,
                             .quietText = 0x9aa2b1,
                             .accent = 0x7fa4ff,
                             .onAccent = 0x16181d,
                             .selection = 0x263252,
                             .good = 0x56c994,
                             .bad = 0xff8378};
    return theme;
}

const Theme& Theme::of(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128 ? dark() : light();
}

QPalette Theme::palette() const {
    QPalette palette(card, window);
    const auto set = [&palette](std::initializer_list<QPalette::ColorRole> roles, const QColor& color) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, color);
    };
    set({QPalette::Window, QPalette::AlternateBase}, window);
    set({QPalette::Base, QPalette::Button, QPalette::ToolTipBase}, card);
    set({QPalette::Mid, QPalette::Midlight, QPalette::Dark}, line);
    set({QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText, QPalette::HighlightedText},
        text);
    set({QPalette::Highlight}, selection);
    set({roleOf(Tone::Quiet)}, quietText);
    set({roleOf(Tone::Accent)}, accent);
    set({roleOf(Tone::Good)}, good);
    set({roleOf(Tone::Bad)}, bad);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, blend(quietText, card, 0.3));
    return palette;
}

QPalette::ColorRole roleOf(Tone tone) {
    // A palette has no roles for good and bad, so two that nothing else here uses carry them.
    switch (tone) {
    case Tone::Quiet: return QPalette::PlaceholderText;
    case Tone::Accent: return QPalette::Link;
    case Tone::Good: return QPalette::LinkVisited;
    case Tone::Bad: return QPalette::BrightText;
    case Tone::Normal: break;
    }
    return QPalette::WindowText;
}

QColor blend(const QColor& from, const QColor& to, qreal share) {
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor withAlpha(QColor color, qreal alpha) {
    color.setAlphaF(static_cast<float>(alpha));
    return color;
}

} // namespace parlor
