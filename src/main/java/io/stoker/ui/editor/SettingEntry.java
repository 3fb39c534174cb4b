package io.stoker.ui.editor;

import io.stoker.definition.SecretSetting;
import io.stoker.definition.Setting;
import java.util.List;
import java.util.stream.Stream;

/** A variable or property as the form holds it: the value is either text, or the name of a secret. */
public record SettingEntry(String key, String value, boolean fromSecret) {
    static List<SettingEntry> of(List<Setting> plain, List<SecretSetting> secret) {
        return Stream.concat(
                        plain.stream().map(setting -> new SettingEntry(setting.key(), setting.value(), false)),
                        secret.stream().map(setting -> new SettingEntry(setting.key(), setting.secret(), true)))
                .toList();
    }

    static List<Setting> plain(List<SettingEntry> entries) {
        return entries.stream()
                .filter(entry -> !entry.fromSecret())
                .map(entry -> new Setting(entry.key(), entry.value()))
                .toList();
    }

    static List<SecretSetting> secret(List<SettingEntry> entries) {
        return entries.stream()
                .filter(SettingEntry::fromSecret)
                .map(entry -> new SecretSetting(entry.key(), entry.value()))
                .toList();
    }
}
