#include "widgets/window/action_sets.h"

#include <QCoreApplication>

namespace partscope {
namespace {

struct ViewActions {
    Q_DECLARE_TR_FUNCTIONS(ViewActions)
};

void addCamera(Actions& actions, Session& session) {
    CameraRig& rig = session.rig;
    actions.add({"fitAll", ViewActions::tr("&Fit All"), "F", "fit"}, [&rig] { rig.fitAll(); });
    actions.add({"fitSelection", ViewActions::tr("Fit &Selection"), "Shift+F", "fit-selection"},
                [&rig] { rig.fitSelection(); });
    actions.enableWhen("fitSelection", [&session] { return !session.workspace.selection().empty(); });

    // In the order of `StandardView`.
    const QList<Actions::Look> views{{"viewFront", ViewActions::tr("&Front"), "1", "view-front"},
                                     {"viewBack", ViewActions::tr("&Back"), "2", "view-back"},
                                     {"viewLeft", ViewActions::tr("&Left"), "3", "view-left"},
                                     {"viewRight", ViewActions::tr("&Right"), "4", "view-right"},
                                     {"viewTop", ViewActions::tr("&Top"), "5", "view-top"},
                                     {"viewBottom", ViewActions::tr("B&ottom"), "6", "view-bottom"},
                                     {"viewIsometric", ViewActions::tr("&Isometric"), "7; 0", "view-iso"}};
    for (int i = 0; i < views.size(); ++i) {
        actions.add(views[i], [&rig, i] { rig.lookFrom(sideOf(static_cast<StandardView>(i))); });
    }
    actions.addToggle(
        {"orthographic", ViewActions::tr("&Orthographic"), "O", "orthographic"},
        [&rig] { return !rig.camera().isPerspective(); },
        [&rig](bool on) { rig.setProjection(on ? Projection::Orthographic : Projection::Perspective); });
    actions.addChoice(
        {{"upX", "&X"}, {"upY", "&Y"}, {"upZ", "&Z"}}, [&rig] { return static_cast<int>(rig.destination().upAxis); },
        [&rig](int axis) { rig.setUpAxis(static_cast<Axis>(axis)); });

    Preferences& preferences = session.preferences;
    actions.addChoice(
        {{"modeCad", ViewActions::tr("&CAD Navigation"), "Ctrl+1"},
         {"modeOrbit", ViewActions::tr("&Orbit Navigation"), "Ctrl+2"},
         {"modeFly", ViewActions::tr("&Fly Navigation"), "Ctrl+3"}},
        [&preferences] { return static_cast<int>(preferences->navigation.mode); },
        [&preferences](int mode) { preferences.set(&NavigationSettings::mode, static_cast<NavigationMode>(mode)); });
}

/// What a mouse does by dragging, scrolling and pointing.
void addKeyboard(Actions& actions, Session& session, ViewportPane& pane) {
    CameraRig& rig = session.rig;
    constexpr double degrees = 15;
    actions.add({"turnLeft", ViewActions::tr("Turn &Left"), "Alt+Left"}, [&rig] { rig.turnBy({-degrees, 0}); });
    actions.add({"turnRight", ViewActions::tr("Turn &Right"), "Alt+Right"}, [&rig] { rig.turnBy({degrees, 0}); });
    actions.add({"turnUp", ViewActions::tr("Turn &Up"), "Alt+Up"}, [&rig] { rig.turnBy({0, -degrees}); });
    actions.add({"turnDown", ViewActions::tr("Turn &Down"), "Alt+Down"}, [&rig] { rig.turnBy({0, degrees}); });
    actions.add({"zoomIn", ViewActions::tr("Zoom &In"), "+; ="}, [&rig] { rig.zoomBy(2); });
    actions.add({"zoomOut", ViewActions::tr("Zoom &Out"), "-"}, [&rig] { rig.zoomBy(-2); });
    actions.add({"crosshair", ViewActions::tr("Point with the &Keyboard")}, [&pane] { pane.showCrosshair(); });
    actions.enableWhen("crosshair", [&session] { return !session.workspace.scene()->instances().empty(); });
}

void addMouse(Actions& actions, Preferences& preferences) {
    actions.addChoice(
        {{"mousePartscope", ViewActions::tr("Mouse as in %1").arg("&Partscope")},
         {"mouseSolidWorks", ViewActions::tr("Mouse as in %1").arg("&SolidWorks")},
         {"mouseFusion", ViewActions::tr("Mouse as in %1").arg("F&usion")},
         {"mouseFreeCad", ViewActions::tr("Mouse as in %1").arg("F&reeCAD")},
         {"mouseBlender", ViewActions::tr("Mouse as in %1").arg("&Blender")},
         {"mouseTouchpad", ViewActions::tr("&Touchpad")}},
        [&preferences] { return static_cast<int>(preferences->navigation.scheme); },
        [&preferences](int index) {
            NavigationSettings settings = preferences->navigation;
            settings.mode = NavigationMode::Cad;
            settings.scheme = static_cast<MouseScheme>(index);
            settings.invertedZoom = invertsZoom(settings.scheme);
            preferences.set(&Settings::navigation, settings);
        });
    actions.addToggle(
        {"invertZoom", ViewActions::tr("&Invert the Wheel")},
        [&preferences] { return preferences->navigation.invertedZoom; },
        [&preferences](bool on) { preferences.set(&NavigationSettings::invertedZoom, on); });
    actions.addChoice(
        {{"rotationTurntable", ViewActions::tr("Tur&ntable Rotation")},
         {"rotationFree", ViewActions::tr("Fr&ee Rotation")}},
        [&preferences] { return static_cast<int>(preferences->navigation.rotation); },
        [&preferences](int index) { preferences.set(&NavigationSettings::rotation, static_cast<Rotation>(index)); });
}

void addAppearance(Actions& actions, Preferences& preferences) {
    actions.addChoice(
        {{"styleShaded", ViewActions::tr("S&haded"), "F6", "shaded"},
         {"styleEdges", ViewActions::tr("Shaded with &Edges"), "F7", "edges"},
         {"styleWireframe", ViewActions::tr("&Wireframe"), "F8", "wireframe"}},
        [&preferences] { return static_cast<int>(preferences->style); },
        [&preferences](int style) { preferences.set(&Settings::style, static_cast<DrawStyle>(style)); });
    actions.addToggle(
        {"ground", ViewActions::tr("&Ground Grid"), "G", "grid"}, [&preferences] { return preferences->ground; },
        [&preferences](bool on) { preferences.set(&Settings::ground, on); });
    actions.addToggle(
        {"axes", ViewActions::tr("&Axes")}, [&preferences] { return preferences->axes; },
        [&preferences](bool on) { preferences.set(&Settings::axes, on); });

    actions.addToggle(
        {"showDimensions", ViewActions::tr("Show D&imensions"), "L"},
        [&preferences] { return preferences->dimensions; },
        [&preferences](bool on) { preferences.set(&Settings::dimensions, on); });

    actions.addChoice(
        {{"themeSystem", ViewActions::tr("Theme of the &System")},
         {"themeLight", ViewActions::tr("&Light Theme")},
         {"themeDark", ViewActions::tr("&Dark Theme")}},
        [&preferences] { return static_cast<int>(preferences->theme); },
        [&preferences](int theme) { preferences.set(&Settings::theme, static_cast<Theme>(theme)); });

    static const QList<Unit> units{Unit::Millimetre, Unit::Centimetre, Unit::Metre, Unit::Inch};
    actions.addChoice(
        {{"unitMillimetres", ViewActions::tr("&Millimetres")},
         {"unitCentimetres", ViewActions::tr("&Centimetres")},
         {"unitMetres", ViewActions::tr("M&etres")},
         {"unitInches", ViewActions::tr("&Inches")}},
        [&preferences] { return static_cast<int>(units.indexOf(preferences->displayUnit)); },
        [&preferences](int index) { preferences.set(&Settings::displayUnit, units[index]); });
}

void addLanguages(Actions& actions, Session& session) {
    static const QStringList codes{"", "en", "zh_CN"};
    // Each language is named in itself, so that it can be found from any other.
    actions.addChoice(
        {{"languageSystem", ViewActions::tr("Same as the &System")},
         {"languageEnglish", "English"},
         {"languageChinese", "简体中文"}},
        [&session] { return static_cast<int>(codes.indexOf(session.preferences->language)); },
        [&session](int index) { session.preferences.set(&Settings::language, codes[index]); });
}

} // namespace

void addViewActions(Actions& actions, Session& session, ViewportPane& pane) {
    addCamera(actions, session);
    addKeyboard(actions, session, pane);
    addMouse(actions, session.preferences);
    addAppearance(actions, session.preferences);
    addLanguages(actions, session);
}

} // namespace partscope
