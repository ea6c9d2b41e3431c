#include "widgets/window/action_sets.h"

namespace partscope {
namespace {

void addCamera(Actions& actions, Session& session) {
    CameraRig& rig = session.rig;
    actions.add({"fitAll", Ui::tr("&Fit All"), "F", "fit"}, [&rig] { rig.fitAll(); });
    actions.add({"fitSelection", Ui::tr("Fit &Selection"), "Shift+F", "fit-selection"}, [&rig] { rig.fitSelection(); });
    actions.enableWhen({"fitSelection"}, [&session] { return !session.workspace.selection().empty(); });

    // In the order of `StandardView`.
    const QList<Actions::Look> views{{"viewFront", Ui::tr("&Front"), "1", "view-front"},
                                     {"viewBack", Ui::tr("&Back"), "2", "view-back"},
                                     {"viewLeft", Ui::tr("&Left"), "3", "view-left"},
                                     {"viewRight", Ui::tr("&Right"), "4", "view-right"},
                                     {"viewTop", Ui::tr("&Top"), "5", "view-top"},
                                     {"viewBottom", Ui::tr("B&ottom"), "6", "view-bottom"},
                                     {"viewIsometric", Ui::tr("&Isometric"), "7; 0", "view-iso"}};
    for (int i = 0; i < views.size(); ++i) {
        actions.add(views[i], [&rig, i] { rig.lookFrom(sideOf(static_cast<StandardView>(i))); });
    }
    actions.addToggle(
        {"orthographic", Ui::tr("&Orthographic"), "O", "orthographic"},
        [&rig] { return !rig.camera().isPerspective(); },
        [&rig](bool on) { rig.setProjection(on ? Projection::Orthographic : Projection::Perspective); });
    actions.addChoice(
        {{"upX", "&X"}, {"upY", "&Y"}, {"upZ", "&Z"}}, [&rig] { return static_cast<int>(rig.destination().upAxis); },
        [&rig](int axis) { rig.setUpAxis(static_cast<Axis>(axis)); });

    Preferences& preferences = session.preferences;
    actions.addChoice(
        {{"modeCad", Ui::tr("&CAD Navigation"), "Ctrl+1"},
         {"modeOrbit", Ui::tr("&Orbit Navigation"), "Ctrl+2"},
         {"modeFly", Ui::tr("&Fly Navigation"), "Ctrl+3"}},
        [&preferences] { return static_cast<int>(preferences->navigation.mode); },
        [&preferences](int mode) { preferences.set(&NavigationSettings::mode, static_cast<NavigationMode>(mode)); });
}

/// What a mouse does by dragging, scrolling and pointing.
void addKeyboard(Actions& actions, Session& session, ViewportPane& pane) {
    CameraRig& rig = session.rig;
    constexpr double degrees = 15;
    actions.add({"turnLeft", Ui::tr("Turn &Left"), "Alt+Left"}, [&rig] { rig.turnBy({-degrees, 0}); });
    actions.add({"turnRight", Ui::tr("Turn &Right"), "Alt+Right"}, [&rig] { rig.turnBy({degrees, 0}); });
    actions.add({"turnUp", Ui::tr("Turn &Up"), "Alt+Up"}, [&rig] { rig.turnBy({0, -degrees}); });
    actions.add({"turnDown", Ui::tr("Turn &Down"), "Alt+Down"}, [&rig] { rig.turnBy({0, degrees}); });
    actions.add({"zoomIn", Ui::tr("Zoom &In"), "+; ="}, [&rig] { rig.zoomBy(2); });
    actions.add({"zoomOut", Ui::tr("Zoom &Out"), "-"}, [&rig] { rig.zoomBy(-2); });
    actions.add({"crosshair", Ui::tr("Point with the &Keyboard")}, [&pane] { pane.showCrosshair(); });
    actions.enableWhen({"crosshair"}, [&session] { return !session.workspace.scene()->instances().empty(); });
}

void addMouse(Actions& actions, Preferences& preferences) {
    actions.addChoice(
        {{"mousePartscope", Ui::tr("Mouse as in %1").arg("&Partscope")},
         {"mouseSolidWorks", Ui::tr("Mouse as in %1").arg("&SolidWorks")},
         {"mouseFusion", Ui::tr("Mouse as in %1").arg("F&usion")},
         {"mouseFreeCad", Ui::tr("Mouse as in %1").arg("F&reeCAD")},
         {"mouseBlender", Ui::tr("Mouse as in %1").arg("&Blender")},
         {"mouseTouchpad", Ui::tr("&Touchpad")}},
        [&preferences] { return static_cast<int>(preferences->navigation.scheme); },
        [&preferences](int index) {
            NavigationSettings settings = preferences->navigation;
            settings.mode = NavigationMode::Cad;
            settings.scheme = static_cast<MouseScheme>(index);
            settings.invertedZoom = invertsZoom(settings.scheme);
            preferences.set(&Settings::navigation, settings);
        });
    actions.addToggle(
        {"invertZoom", Ui::tr("&Invert the Wheel")}, [&preferences] { return preferences->navigation.invertedZoom; },
        [&preferences](bool on) { preferences.set(&NavigationSettings::invertedZoom, on); });
    actions.addChoice(
        {{"rotationTurntable", Ui::tr("Tur&ntable Rotation")}, {"rotationFree", Ui::tr("Fr&ee Rotation")}},
        [&preferences] { return static_cast<int>(preferences->navigation.rotation); },
        [&preferences](int index) { preferences.set(&NavigationSettings::rotation, static_cast<Rotation>(index)); });
}

void addAppearance(Actions& actions, Preferences& preferences) {
    actions.addChoice(
        {{"styleShaded", Ui::tr("S&haded"), "F6", "shaded"},
         {"styleEdges", Ui::tr("Shaded with &Edges"), "F7", "edges"},
         {"styleWireframe", Ui::tr("&Wireframe"), "F8", "wireframe"},
         {"styleHiddenLine", Ui::tr("Hidden Lines &Removed"), "F9"},
         {"styleHiddenDashed", Ui::tr("Hidden Lines Dashed"), "Shift+F9"}},
        [&preferences] { return static_cast<int>(preferences->style); },
        [&preferences](int style) { preferences.set(&Settings::style, static_cast<DrawStyle>(style)); });
    actions.addChoice(
        {{"tangentShown", Ui::tr("&Full Tangent Edges")},
         {"tangentFaint", Ui::tr("F&aint Tangent Edges")},
         {"tangentHidden", Ui::tr("&No Tangent Edges")}},
        [&preferences] { return static_cast<int>(preferences->tangentEdges); },
        [&preferences](int choice) { preferences.set(&Settings::tangentEdges, static_cast<TangentEdges>(choice)); });
    actions.addToggle(
        {"ground", Ui::tr("&Ground Grid"), "G", "grid"}, [&preferences] { return preferences->ground; },
        [&preferences](bool on) { preferences.set(&Settings::ground, on); });
    actions.addToggle(
        {"axes", Ui::tr("&Axes")}, [&preferences] { return preferences->axes; },
        [&preferences](bool on) { preferences.set(&Settings::axes, on); });

    actions.addToggle(
        {"showDimensions", Ui::tr("Show D&imensions"), "L"}, [&preferences] { return preferences->dimensions; },
        [&preferences](bool on) { preferences.set(&Settings::dimensions, on); });

    actions.addChoice(
        {{"themeSystem", Ui::tr("Theme of the &System")},
         {"themeLight", Ui::tr("&Light Theme")},
         {"themeDark", Ui::tr("&Dark Theme")}},
        [&preferences] { return static_cast<int>(preferences->theme); },
        [&preferences](int theme) { preferences.set(&Settings::theme, static_cast<Theme>(theme)); });

    static const QList<Unit> units{Unit::Millimetre, Unit::Centimetre, Unit::Metre, Unit::Inch};
    actions.addChoice(
        {{"unitMillimetres", Ui::tr("&Millimetres")},
         {"unitCentimetres", Ui::tr("&Centimetres")},
         {"unitMetres", Ui::tr("M&etres")},
         {"unitInches", Ui::tr("&Inches")}},
        [&preferences] { return static_cast<int>(units.indexOf(preferences->displayUnit)); },
        [&preferences](int index) { preferences.set(&Settings::displayUnit, units[index]); });
}

void addLanguages(Actions& actions, Session& session) {
    static const QStringList codes{"", "en", "zh_CN"};
    // Each language is named in itself, so that it can be found from any other.
    actions.addChoice(
        {{"languageSystem", Ui::tr("Same as the &System")},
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
