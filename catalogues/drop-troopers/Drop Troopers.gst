<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<gameSystem id="379e-0286-c1cc-a97c" name="Drop Troopers" revision="4" battleScribeVersion="2.03" xmlns="http://www.battlescribe.net/schema/gameSystemSchema">
  <publications>
    <publication id="3966-fa32-8e63-a1cd" name="Drop Troopers, a skirmish ruleset"/>
  </publications>
  <profileTypes>
    <profileType id="8db2-05c9-597d-b127" name="Figure">
      <characteristicTypes>
        <characteristicType id="0391-bd95-3791-f0eb" name="Move"/>
        <characteristicType id="1b52-cb4a-3380-2b6e" name="Flight"/>
        <characteristicType id="fa88-f470-7d62-8a8b" name="Accuracy"/>
        <characteristicType id="5dc7-05c6-0200-89be" name="Dodge"/>
        <characteristicType id="072e-70de-6743-718e" name="Armor"/>
        <characteristicType id="4b5d-d41e-f864-e1ca" name="Carry"/>
        <characteristicType id="421f-4abd-9fb4-1907" name="Detect"/>
        <characteristicType id="4a22-a228-fe30-3b73" name="Conceal"/>
        <characteristicType id="03c3-f653-5b80-b7ca" name="Initiative"/>
        <characteristicType id="e02e-314a-dec4-cba4" name="HTH Damage"/>
        <characteristicType id="a11d-151b-a151-0cc1" name="HTH To Hit"/>
      </characteristicTypes>
    </profileType>
    <profileType id="fb2f-78d9-44df-6445" name="Vehicle">
      <characteristicTypes>
        <characteristicType id="7e70-7b48-a8ed-d195" name="Move"/>
        <characteristicType id="cbda-77fd-8a0e-d3c8" name="Armor"/>
        <characteristicType id="3372-6960-2b2e-a3cd" name="Crew"/>
        <characteristicType id="fd27-cad3-6549-3d2c" name="Passengers"/>
      </characteristicTypes>
    </profileType>
    <profileType id="0515-7d6b-0a8b-d0e8" name="Systems">
      <characteristicTypes>
        <characteristicType id="5532-4dc0-7279-a93c" name="Flight"/>
        <characteristicType id="4ab4-cf94-1786-7259" name="Accuracy"/>
        <characteristicType id="7b56-e336-934c-b50d" name="Dodge"/>
        <characteristicType id="2f83-e1bd-d6c8-07de" name="Carry"/>
        <characteristicType id="e4af-34fe-f51b-1f2b" name="Detect"/>
        <characteristicType id="7bf0-1c7c-0d1c-afc2" name="Conceal"/>
        <characteristicType id="fd3e-60d9-10bc-72da" name="Initiative"/>
        <characteristicType id="90ed-98cb-2645-a90f" name="HTH Damage"/>
      </characteristicTypes>
    </profileType>
    <profileType id="80f2-4b67-16bd-5daa" name="Weapon">
      <characteristicTypes>
        <characteristicType id="574e-4afd-addf-0e01" name="Weapon Accuracy"/>
        <characteristicType id="75ce-3be4-e87e-1c65" name="Damage"/>
        <characteristicType id="59d2-d918-ae91-f717" name="Range"/>
        <characteristicType id="d02f-a438-99ec-405a" name="AOA"/>
        <characteristicType id="ea54-3873-cdbf-78b6" name="ROF"/>
        <characteristicType id="d0aa-0ef0-9afc-3cac" name="Ammo"/>
        <characteristicType id="a783-4647-7054-9b77" name="Reload"/>
      </characteristicTypes>
    </profileType>
    <profileType id="54fe-690d-d5a8-026c" name="HTH Weapon">
      <characteristicTypes>
        <characteristicType id="41c7-5d20-795d-5f3b" name="Weapon Accuracy"/>
        <characteristicType id="3567-8644-53ed-0eee" name="Damage"/>
        <characteristicType id="6018-f63d-8a7b-55d9" name="Range"/>
        <characteristicType id="6cfa-8f0e-bc61-8cb3" name="Parry"/>
      </characteristicTypes>
    </profileType>
    <profileType id="ace5-9857-bcf6-8d0b" name="Grenade">
      <characteristicTypes>
        <characteristicType id="4175-70f3-4f3d-e0b2" name="Damage"/>
        <characteristicType id="6668-dcfa-7ac4-630f" name="Range"/>
        <characteristicType id="ac85-6e27-dcb3-eabe" name="AOA"/>
      </characteristicTypes>
    </profileType>
    <profileType id="8e37-c26f-fcc2-730b" name="In play">
      <characteristicTypes>
        <characteristicType id="6da3-ef25-fc54-f955" name="Tick"/>
      </characteristicTypes>
    </profileType>
  </profileTypes>
  <categoryEntries>
    <categoryEntry id="57cf-9f05-e7d8-03d1" name="Figures" hidden="false"/>
    <categoryEntry id="1acb-1e46-7045-11c6" name="Vehicles" hidden="false"/>
    <categoryEntry id="16f3-ccf1-a68b-34cc" name="Aliens" hidden="false"/>
    <categoryEntry id="95e5-b628-b158-0458" name="Soldiers" hidden="false"/>
    <categoryEntry id="a36a-3c02-b6ad-4de4" name="Ranks" hidden="false"/>
    <categoryEntry id="1654-4f34-2f40-2452" name="Armor" hidden="false"/>
    <categoryEntry id="6230-a0d6-70cf-7350" name="Pistols" hidden="false"/>
    <categoryEntry id="45db-37e3-eccd-3117" name="Weapons" hidden="false"/>
    <categoryEntry id="30cd-6d4b-bd2e-01d8" name="Light Weapons" hidden="false"/>
    <categoryEntry id="8b81-8f87-d249-a97d" name="Heavy Weapons" hidden="false"/>
    <categoryEntry id="bd95-3e96-a8be-43e5" name="HTH Weapons" hidden="false"/>
    <categoryEntry id="e925-3c1b-2f5b-7021" name="HTH Weapon" hidden="false"/>
    <categoryEntry id="23ba-015e-cf35-7683" name="Grenades" hidden="false"/>
    <categoryEntry id="539e-881c-c57e-43ee" name="Suit Systems" hidden="false"/>
    <categoryEntry id="bc13-b976-dfb2-695e" name="Psionic Powers" hidden="false"/>
    <categoryEntry id="1578-da99-021f-dd0e" name="Additional Equipment" hidden="false"/>
    <categoryEntry id="d630-224e-d8fd-cee6" name="Skills" hidden="false"/>
    <categoryEntry id="1d10-4d01-2d01-44e5" name="Heritage" hidden="false"/>
    <categoryEntry id="2af5-eee9-92ce-8a3d" name="Large Weapons" hidden="false"/>
    <categoryEntry id="f3fa-d05d-b8ae-7dd4" name="Bolter Ammo" hidden="false"/>
    <categoryEntry id="bd48-4b26-0e03-568d" name="Ammunition" hidden="false"/>
    <categoryEntry id="8fc1-8fc9-89c1-1f7b" name="Super Ammo" hidden="false"/>
    <categoryEntry id="4665-4ae5-b111-cdf1" name="Missiles" hidden="false"/>
    <categoryEntry id="9524-fdc6-b15f-5fa0" name="Autocannon Shells" hidden="false"/>
    <categoryEntry id="dd46-70bc-1858-98c6" name="Not allowed: forces of different factions" hidden="false"/>
    <categoryEntry id="d8fd-618b-8b6a-b2d6" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="a90c-f1c4-6d44-8905" name="unit" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="ca4e-94f0-ef3b-89e4" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="6c09-e4d3-17a4-1531" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="77f4-40f1-d77f-98b9" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="f7e4-f119-a3ef-b1b4" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="d35b-690b-3a3d-b1e8" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="49cc-09cf-2e81-83f4" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="eb2c-a6d4-43de-2d1a" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="d0ab-a4df-b94d-4ad7" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="273a-a9ec-9b0b-bc60" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="e93d-08b9-e559-6690" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="fd91-2f02-712a-37ce" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="b102-b48f-a78c-aacc" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="587c-0652-415a-0910" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="aec2-7c5e-be9b-e0ad" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="41d0-a4a7-1aa2-bb41" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="583d-73d6-b456-e323" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="fa3b-fdf3-a9fa-d09b" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="efae-cc54-f43f-21a7" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="6e58-6f2b-ed58-397f" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="e022-3f2e-cb52-1cca" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="ac21-e57f-f1a6-843f" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="35de-6717-2f1b-2c5c" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="361d-7395-632b-e2ad" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="ba52-754f-d39f-e5e7" name="Main Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="e72a-c3cd-a2b0-0771" name="Powered Armor" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
  </categoryEntries>
  <forceEntries>
    <forceEntry id="4008-b305-ecd1-f24d" name="Squad" hidden="false">
      <categoryLinks>
        <categoryLink id="a15d-c949-3c8b-9259" name="Figures" hidden="false" targetId="57cf-9f05-e7d8-03d1" primary="false">
          <constraints>
            <constraint field="selections" scope="parent" value="2" shared="true" includeChildSelections="false" id="6230-4966-db4f-bb70" type="min"/>
            <constraint field="selections" scope="parent" value="18" shared="true" includeChildSelections="false" id="f3e0-d0e9-901c-40cb" type="max"/>
          </constraints>
        </categoryLink>
        <categoryLink id="58b9-e76d-d033-fd29" name="Vehicles" hidden="false" targetId="1acb-1e46-7045-11c6" primary="false"/>
        <categoryLink id="44aa-6359-d572-f650" name="Aliens" hidden="false" targetId="16f3-ccf1-a68b-34cc" primary="false"/>
        <categoryLink id="23db-64b0-4d87-4e43" name="Not allowed: forces of different factions" hidden="true" targetId="dd46-70bc-1858-98c6" primary="false">
          <modifiers>
            <modifier type="set" field="hidden" value="false">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditionGroups>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="5d79-8b17-9d6e-c13a" type="notInstanceOf"/>
                        <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="e0c1-2898-deb5-6d8d" type="notInstanceOf"/>
                        <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="c92d-6065-7b35-8d5b" type="notInstanceOf"/>
                        <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="fb66-91e4-7950-6852" type="notInstanceOf"/>
                        <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="8b9a-d5f3-89bb-cbc9" type="notInstanceOf"/>
                        <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="55bd-1f87-883b-af33" type="notInstanceOf"/>
                        <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="3cd3-4dcd-e419-39ca" type="notInstanceOf"/>
                        <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="e7b7-d487-37f1-7b75" type="notInstanceOf"/>
                        <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="5aab-f741-5cbe-be2a" type="notInstanceOf"/>
                        <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="6a4d-4bae-721f-a53f" type="notInstanceOf"/>
                        <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="3d9c-fcf8-168b-ba13" type="notInstanceOf"/>
                      </conditions>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="5d79-8b17-9d6e-c13a" type="notInstanceOf"/>
                        <condition field="forces" scope="roster" value="1" shared="true" includeChildSelections="false" childId="5d79-8b17-9d6e-c13a" type="atLeast"/>
                      </conditions>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="e0c1-2898-deb5-6d8d" type="notInstanceOf"/>
                        <condition field="forces" scope="roster" value="1" shared="true" includeChildSelections="false" childId="e0c1-2898-deb5-6d8d" type="atLeast"/>
                      </conditions>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="c92d-6065-7b35-8d5b" type="notInstanceOf"/>
                        <condition field="forces" scope="roster" value="1" shared="true" includeChildSelections="false" childId="c92d-6065-7b35-8d5b" type="atLeast"/>
                      </conditions>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="fb66-91e4-7950-6852" type="notInstanceOf"/>
                        <condition field="forces" scope="roster" value="1" shared="true" includeChildSelections="false" childId="fb66-91e4-7950-6852" type="atLeast"/>
                      </conditions>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="8b9a-d5f3-89bb-cbc9" type="notInstanceOf"/>
                        <condition field="forces" scope="roster" value="1" shared="true" includeChildSelections="false" childId="8b9a-d5f3-89bb-cbc9" type="atLeast"/>
                      </conditions>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="55bd-1f87-883b-af33" type="notInstanceOf"/>
                        <condition field="forces" scope="roster" value="1" shared="true" includeChildSelections="false" childId="55bd-1f87-883b-af33" type="atLeast"/>
                      </conditions>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="3cd3-4dcd-e419-39ca" type="notInstanceOf"/>
                        <condition field="forces" scope="roster" value="1" shared="true" includeChildSelections="false" childId="3cd3-4dcd-e419-39ca" type="atLeast"/>
                      </conditions>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="e7b7-d487-37f1-7b75" type="notInstanceOf"/>
                        <condition field="forces" scope="roster" value="1" shared="true" includeChildSelections="false" childId="e7b7-d487-37f1-7b75" type="atLeast"/>
                      </conditions>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="5aab-f741-5cbe-be2a" type="notInstanceOf"/>
                        <condition field="forces" scope="roster" value="1" shared="true" includeChildSelections="false" childId="5aab-f741-5cbe-be2a" type="atLeast"/>
                      </conditions>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="6a4d-4bae-721f-a53f" type="notInstanceOf"/>
                        <condition field="forces" scope="roster" value="1" shared="true" includeChildSelections="false" childId="6a4d-4bae-721f-a53f" type="atLeast"/>
                      </conditions>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="3d9c-fcf8-168b-ba13" type="notInstanceOf"/>
                        <condition field="forces" scope="roster" value="1" shared="true" includeChildSelections="false" childId="3d9c-fcf8-168b-ba13" type="atLeast"/>
                      </conditions>
                    </conditionGroup>
                  </conditionGroups>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="increment" field="3a8a-9338-5ff7-ca3f" value="1"/>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" id="3a8a-9338-5ff7-ca3f" type="min">
              <comment>Notice of the rulebook []: Not allowed: forces of different factions</comment>
            </constraint>
          </constraints>
        </categoryLink>
      </categoryLinks>
    </forceEntry>
    <forceEntry id="db67-595b-ab7f-a82c" name="(No force)" hidden="true">
      <constraints>
        <constraint field="forces" scope="roster" value="0" shared="true" includeChildSelections="true" id="4d94-6c7b-10b8-fc4c" type="max"/>
      </constraints>
    </forceEntry>
  </forceEntries>
  <entryLinks>
    <entryLink id="b145-8e8a-08ee-fa63" name="Trooper" hidden="false" collective="false" import="true" targetId="74f6-4a3e-a96a-e4ca" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="6833-a6a8-1050-a8c5" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="110a-de89-2592-43f4" name="Clone" hidden="false" collective="false" import="true" targetId="cf96-f6e3-a41f-3b41" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="1430-8aaf-4863-c160" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="5361-4e75-cfaa-88e2" name="Cyborg" hidden="false" collective="false" import="true" targetId="147c-f9fc-06d5-b82f" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="2664-107b-0dc1-3a9b" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="2fd9-1131-3396-bd2d" name="Robot" hidden="false" collective="false" import="true" targetId="3677-37e6-0c52-8268" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="d0c4-184f-1586-5c84" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="cf79-d77a-c02c-71c7" name="Supersoldier" hidden="false" collective="false" import="true" targetId="2d2f-9a85-ba4a-214a" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="97a7-856d-16ee-ddd8" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="f673-d5b0-271d-5e06" name="Heavy" hidden="false" collective="false" import="true" targetId="43ea-dd8c-c383-735d" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="10ad-66c2-7534-a44d" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="bc4c-cb7f-c350-b66d" name="Evolved Neohuman" hidden="false" collective="false" import="true" targetId="5066-29f7-c373-1b52" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="98a7-c54c-f4b3-98c9" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="dcf4-9a9c-bbc3-c269" name="Transhuman Supersoldier" hidden="false" collective="false" import="true" targetId="f103-b33b-e598-5ee1" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="8528-b184-123c-e86c" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="6877-cf21-d5b2-2922" name="Bioconstruct" hidden="false" collective="false" import="true" targetId="a182-dba4-6880-a8e8" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="1cf4-09e5-0e55-bb88" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="edef-5bd8-4e70-7a55" name="Android" hidden="false" collective="false" import="true" targetId="78c4-27ad-1eda-1f4e" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="69a4-c520-10fa-6e35" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="2c91-ef7c-af41-5a3b" name="Bioroid" hidden="false" collective="false" import="true" targetId="6722-5436-6a2e-66c1" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="3e85-fc12-f565-471d" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="4626-fec1-cafa-6623" name="Mutant" hidden="false" collective="false" import="true" targetId="a924-799d-a8f7-8e33" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="a0f1-ffc7-2395-54ac" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="f20f-1228-66f0-4185" name="Heavy Worlder" hidden="false" collective="false" import="true" targetId="4d68-eb5b-83b5-be2c" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="beb1-e86f-5547-bad2" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="8936-f771-3bf1-a717" name="Spacer" hidden="false" collective="false" import="true" targetId="2bb4-faaa-5277-d7b6" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="2d1d-9553-8324-5f5a" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="72a0-2838-f35e-775d" name="Space Dwarf" hidden="false" collective="false" import="true" targetId="1890-ecff-c09e-c764" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="66d8-9822-5971-1c2d" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="4d0b-57d1-155e-7ec6" name="Space Elf" hidden="false" collective="false" import="true" targetId="43e4-6e67-0019-68c4" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="8baf-2ec2-c43f-8b3b" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="316d-0a49-e2c6-f872" name="Space Orc" hidden="false" collective="false" import="true" targetId="b6d5-51fb-6d86-a513" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="bca3-dc92-73ac-84c1" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="6e84-904f-8fd9-0cb5" name="Breeder" hidden="false" collective="false" import="true" targetId="114c-adb0-3794-1d14" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="f70a-456b-844e-7257" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="bca9-7986-cfd7-f2ff" name="Tyrant" hidden="false" collective="false" import="true" targetId="ea5b-7690-bb4d-abf1" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="443a-eff2-9e70-9986" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="f45c-2287-aa41-17bd" name="Hover Cycle" hidden="false" collective="false" import="true" targetId="abc1-9e5a-8192-7083" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="d1b4-0ec3-f452-21f6" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="13f2-fd70-4e4a-610a" name="Ground Bike" hidden="false" collective="false" import="true" targetId="7931-2c81-9f55-86c4" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="4ef4-e70f-c33d-6873" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="4f1e-79ca-52f4-a430" name="Hover Pod" hidden="false" collective="false" import="true" targetId="3468-ee6a-c845-0dde" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="773b-34bd-c534-fb4c" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="125b-3fad-6d21-d87d" name="Trike" hidden="false" collective="false" import="true" targetId="87f1-930c-1fed-6171" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="4975-3ad5-9bf4-725e" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="b20e-2a0f-04f5-c382" name="LAV" hidden="false" collective="false" import="true" targetId="9c09-d8a1-e519-5b37" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="5662-0ce7-b6d6-4d9c" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="dfb3-1557-048c-fd85" name="APC" hidden="false" collective="false" import="true" targetId="bae3-b8ba-dd3e-a854" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="49cf-4b36-1718-9e99" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="3d42-bb9a-0c81-0a15" name="Raider" hidden="false" collective="false" import="true" targetId="9c9c-3eec-7adf-c52c" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="6c6e-eee6-3479-e8c0" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="20f9-f84f-6cbb-044a" name="Medium Tank" hidden="false" collective="false" import="true" targetId="111d-72d5-65ee-0ccb" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="624c-93bf-12a2-46cd" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="c1e1-cf4b-0618-a8ab" name="Main Battle Tank" hidden="false" collective="false" import="true" targetId="1f13-04c2-c711-9f54" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="e32c-0c36-71fe-e071" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="ba99-97f8-db75-7058" name="Battle Walker" hidden="false" collective="false" import="true" targetId="c27d-f51c-0126-5525" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="9818-a694-e01c-2365" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="ac9a-4cf2-cdb8-541f" name="Crawler" hidden="false" collective="false" import="true" targetId="3b99-fa8c-0a32-063c" type="selectionEntry">
      <modifiers>
        <modifier type="set" field="hidden" value="true">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="4008-b305-ecd1-f24d" type="notInstanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <categoryLinks>
        <categoryLink id="cdac-632f-74ac-11a3" name="unit" hidden="false" targetId="a90c-f1c4-6d44-8905" primary="false"/>
      </categoryLinks>
    </entryLink>
  </entryLinks>
  <sharedSelectionEntries>
    <selectionEntry id="74f6-4a3e-a96a-e4ca" name="Trooper" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="5c66-011c-fa19-45da" name="Trooper" hidden="false" typeId="8db2-05c9-597d-b127" typeName="Figure">
          <modifiers>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="acac-fd69-cde1-54e9" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="1b52-cb4a-3380-2b6e" value="10">
              <conditions>
                <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="1b52-cb4a-3380-2b6e" value="5">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="abc0-0141-ba41-73e3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="6828-e865-9b97-b86d" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="256b-97db-1ee6-9d7a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="1dae-464d-9c26-ff71" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="cc51-971f-9fbb-b0a8" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="2">
              <conditions>
                <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="7d30-dd15-a220-212f" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="e68e-d558-2b52-944d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="4">
              <conditions>
                <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="2ee2-dedb-6ab5-0244" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="5">
              <conditions>
                <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="5c2f-3d19-5361-843c" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="7">
              <conditions>
                <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="0168-06e0-f8ec-c020" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="ac50-da20-d4f2-d5f4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="e929-bbef-8c96-8f37" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="2a1f-0ee9-e1f3-d574" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="b364-c53b-c4b6-7ce0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="e6fe-6a5e-946b-bca4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="2">
              <conditions>
                <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="true" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="9dad-7363-5185-1901" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="a11d-151b-a151-0cc1" value="1">
              <repeats>
                <repeat field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Move" typeId="0391-bd95-3791-f0eb">5</characteristic>
            <characteristic name="Flight" typeId="1b52-cb4a-3380-2b6e">-</characteristic>
            <characteristic name="Accuracy" typeId="fa88-f470-7d62-8a8b">0</characteristic>
            <characteristic name="Dodge" typeId="5dc7-05c6-0200-89be">0</characteristic>
            <characteristic name="Armor" typeId="072e-70de-6743-718e">0</characteristic>
            <characteristic name="Carry" typeId="4b5d-d41e-f864-e1ca">0</characteristic>
            <characteristic name="Detect" typeId="421f-4abd-9fb4-1907">0</characteristic>
            <characteristic name="Conceal" typeId="4a22-a228-fe30-3b73">0</characteristic>
            <characteristic name="Initiative" typeId="03c3-f653-5b80-b7ca">0</characteristic>
            <characteristic name="HTH Damage" typeId="e02e-314a-dec4-cba4">0</characteristic>
            <characteristic name="HTH To Hit" typeId="a11d-151b-a151-0cc1">0</characteristic>
          </characteristics>
        </profile>
        <profile id="e8f1-769d-fa51-57f4" name="Condition" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐ Suit damaged ☐ Wounded ☐ Incapacitated ☐ Killed</characteristic>
          </characteristics>
        </profile>
        <profile id="8f89-5296-e95a-bb56" name="Field attempts" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">Revive ☐☐ Repair ☐☐☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="f1ed-a515-13be-9f53" name="Damaged Suit" hidden="false" targetId="70c5-09e2-7ba7-b2b1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="0b71-2cb2-9952-cbf6" name="Figures" hidden="false" targetId="57cf-9f05-e7d8-03d1" primary="true"/>
        <categoryLink id="6205-d503-a6ec-3789" name="Soldiers" hidden="false" targetId="95e5-b628-b158-0458" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="4c90-3923-ed45-f9b5" name="Breaks rule DT-2: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons" hidden="true" collective="false" import="true">
          <modifiers>
            <modifier type="set" field="hidden" value="false">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="lessThan"/>
                    <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="atLeast"/>
                    <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="74f6-4a3e-a96a-e4ca" value="3" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="increment" field="cf7f-933c-9ccc-cd3a" value="1"/>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" id="cf7f-933c-9ccc-cd3a" type="min">
              <comment>Notice of the rulebook [DT-2]: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons</comment>
            </constraint>
          </constraints>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="bd8c-a1d4-18e2-128b" name="Ranks" hidden="false" collective="false" import="true" targetId="4fef-689d-0101-de82" type="selectionEntryGroup"/>
        <entryLink id="5545-f8cd-45ac-4e3b" name="Armor" hidden="false" collective="false" import="true" targetId="fb66-1956-ce19-eb5e" type="selectionEntryGroup"/>
        <entryLink id="9270-8424-19a6-4145" name="Sidearm" hidden="false" collective="false" import="true" targetId="a9cf-cb0c-29ce-85c3" type="selectionEntryGroup"/>
        <entryLink id="3f14-c652-3fa7-508a" name="Main Weapon" hidden="false" collective="false" import="true" targetId="7cde-9e70-c68a-a655" type="selectionEntryGroup"/>
        <entryLink id="a6a9-6cfd-9c49-70fb" name="Hand Grenades" hidden="false" collective="false" import="true" targetId="572b-975f-1955-a034" type="selectionEntryGroup"/>
        <entryLink id="8218-17b3-deb8-134d" name="Suit Systems" hidden="false" collective="false" import="true" targetId="89c0-070e-fd97-b281" type="selectionEntryGroup"/>
        <entryLink id="12a4-4ac0-60de-6734" name="Psionic Powers" hidden="false" collective="false" import="true" targetId="9ff4-5566-a6d6-61ef" type="selectionEntryGroup"/>
        <entryLink id="ddeb-00bb-f93e-1619" name="Additional Equipment" hidden="false" collective="false" import="true" targetId="39e3-74e0-351d-4421" type="selectionEntryGroup"/>
        <entryLink id="046f-0a9e-d69e-8563" name="Skills" hidden="false" collective="false" import="true" targetId="8349-ce2b-d90f-cda9" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="cf96-f6e3-a41f-3b41" name="Clone" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="cf36-1b4a-ddd9-1113" name="Clone" hidden="false" typeId="8db2-05c9-597d-b127" typeName="Figure">
          <modifiers>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="acac-fd69-cde1-54e9" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="1b52-cb4a-3380-2b6e" value="10">
              <conditions>
                <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="1b52-cb4a-3380-2b6e" value="5">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="abc0-0141-ba41-73e3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="6828-e865-9b97-b86d" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="256b-97db-1ee6-9d7a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="1dae-464d-9c26-ff71" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="cc51-971f-9fbb-b0a8" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="2">
              <conditions>
                <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="7d30-dd15-a220-212f" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="e68e-d558-2b52-944d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="4">
              <conditions>
                <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="2ee2-dedb-6ab5-0244" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="5">
              <conditions>
                <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="5c2f-3d19-5361-843c" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="7">
              <conditions>
                <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="0168-06e0-f8ec-c020" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="ac50-da20-d4f2-d5f4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="e929-bbef-8c96-8f37" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="2a1f-0ee9-e1f3-d574" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="b364-c53b-c4b6-7ce0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="e6fe-6a5e-946b-bca4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="2">
              <conditions>
                <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="true" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="9dad-7363-5185-1901" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="a11d-151b-a151-0cc1" value="1">
              <repeats>
                <repeat field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Move" typeId="0391-bd95-3791-f0eb">5</characteristic>
            <characteristic name="Flight" typeId="1b52-cb4a-3380-2b6e">-</characteristic>
            <characteristic name="Accuracy" typeId="fa88-f470-7d62-8a8b">0</characteristic>
            <characteristic name="Dodge" typeId="5dc7-05c6-0200-89be">0</characteristic>
            <characteristic name="Armor" typeId="072e-70de-6743-718e">0</characteristic>
            <characteristic name="Carry" typeId="4b5d-d41e-f864-e1ca">0</characteristic>
            <characteristic name="Detect" typeId="421f-4abd-9fb4-1907">0</characteristic>
            <characteristic name="Conceal" typeId="4a22-a228-fe30-3b73">0</characteristic>
            <characteristic name="Initiative" typeId="03c3-f653-5b80-b7ca">0</characteristic>
            <characteristic name="HTH Damage" typeId="e02e-314a-dec4-cba4">0</characteristic>
            <characteristic name="HTH To Hit" typeId="a11d-151b-a151-0cc1">0</characteristic>
          </characteristics>
        </profile>
        <profile id="58cf-6a32-012b-c1a2" name="Condition" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐ Suit damaged ☐ Wounded ☐ Incapacitated ☐ Killed</characteristic>
          </characteristics>
        </profile>
        <profile id="7525-cd1d-e24f-d37f" name="Field attempts" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">Revive ☐☐ Repair ☐☐☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="c05f-4019-ecc3-90c4" name="Damaged Suit" hidden="false" targetId="70c5-09e2-7ba7-b2b1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="ddd3-74cf-2712-786e" name="Figures" hidden="false" targetId="57cf-9f05-e7d8-03d1" primary="true"/>
        <categoryLink id="29ad-20ec-f63a-7e66" name="Soldiers" hidden="false" targetId="95e5-b628-b158-0458" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="18a9-6d09-50f3-9082" name="Breaks rule DT-2: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons" hidden="true" collective="false" import="true">
          <modifiers>
            <modifier type="set" field="hidden" value="false">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="lessThan"/>
                    <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="atLeast"/>
                    <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="cf96-f6e3-a41f-3b41" value="3" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="increment" field="42ab-3699-2133-3b31" value="1"/>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" id="42ab-3699-2133-3b31" type="min">
              <comment>Notice of the rulebook [DT-2]: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons</comment>
            </constraint>
          </constraints>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="02b3-6729-72a2-3b2f" name="Ranks" hidden="false" collective="false" import="true" targetId="4fef-689d-0101-de82" type="selectionEntryGroup"/>
        <entryLink id="70f4-505d-a899-a8b6" name="Armor" hidden="false" collective="false" import="true" targetId="fb66-1956-ce19-eb5e" type="selectionEntryGroup"/>
        <entryLink id="35e9-a6fb-f591-ced4" name="Sidearm" hidden="false" collective="false" import="true" targetId="a9cf-cb0c-29ce-85c3" type="selectionEntryGroup"/>
        <entryLink id="d333-0e77-140d-1229" name="Main Weapon" hidden="false" collective="false" import="true" targetId="7cde-9e70-c68a-a655" type="selectionEntryGroup"/>
        <entryLink id="cef2-39dd-fd20-7919" name="Hand Grenades" hidden="false" collective="false" import="true" targetId="572b-975f-1955-a034" type="selectionEntryGroup"/>
        <entryLink id="311b-d4d8-387b-563e" name="Suit Systems" hidden="false" collective="false" import="true" targetId="89c0-070e-fd97-b281" type="selectionEntryGroup"/>
        <entryLink id="4a28-577f-45cf-11b7" name="Psionic Powers" hidden="false" collective="false" import="true" targetId="9ff4-5566-a6d6-61ef" type="selectionEntryGroup"/>
        <entryLink id="0663-b861-0964-60da" name="Additional Equipment" hidden="false" collective="false" import="true" targetId="39e3-74e0-351d-4421" type="selectionEntryGroup"/>
        <entryLink id="3f3f-0552-25e1-adc4" name="Skills" hidden="false" collective="false" import="true" targetId="8349-ce2b-d90f-cda9" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="147c-f9fc-06d5-b82f" name="Cyborg" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="61ba-86f6-8365-21b3" name="Cyborg" hidden="false" typeId="8db2-05c9-597d-b127" typeName="Figure">
          <modifiers>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="acac-fd69-cde1-54e9" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="1b52-cb4a-3380-2b6e" value="10">
              <conditions>
                <condition field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="1b52-cb4a-3380-2b6e" value="5">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="abc0-0141-ba41-73e3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="6828-e865-9b97-b86d" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="256b-97db-1ee6-9d7a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="1dae-464d-9c26-ff71" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="cc51-971f-9fbb-b0a8" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="2">
              <conditions>
                <condition field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="7d30-dd15-a220-212f" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="e68e-d558-2b52-944d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="4">
              <conditions>
                <condition field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="2ee2-dedb-6ab5-0244" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="5">
              <conditions>
                <condition field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="5c2f-3d19-5361-843c" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="7">
              <conditions>
                <condition field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="0168-06e0-f8ec-c020" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="ac50-da20-d4f2-d5f4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="e929-bbef-8c96-8f37" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="2a1f-0ee9-e1f3-d574" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="b364-c53b-c4b6-7ce0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="e6fe-6a5e-946b-bca4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="2">
              <conditions>
                <condition field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="true" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="9dad-7363-5185-1901" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="a11d-151b-a151-0cc1" value="1">
              <repeats>
                <repeat field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Move" typeId="0391-bd95-3791-f0eb">5</characteristic>
            <characteristic name="Flight" typeId="1b52-cb4a-3380-2b6e">-</characteristic>
            <characteristic name="Accuracy" typeId="fa88-f470-7d62-8a8b">0</characteristic>
            <characteristic name="Dodge" typeId="5dc7-05c6-0200-89be">0</characteristic>
            <characteristic name="Armor" typeId="072e-70de-6743-718e">0</characteristic>
            <characteristic name="Carry" typeId="4b5d-d41e-f864-e1ca">0</characteristic>
            <characteristic name="Detect" typeId="421f-4abd-9fb4-1907">0</characteristic>
            <characteristic name="Conceal" typeId="4a22-a228-fe30-3b73">0</characteristic>
            <characteristic name="Initiative" typeId="03c3-f653-5b80-b7ca">0</characteristic>
            <characteristic name="HTH Damage" typeId="e02e-314a-dec4-cba4">0</characteristic>
            <characteristic name="HTH To Hit" typeId="a11d-151b-a151-0cc1">0</characteristic>
          </characteristics>
        </profile>
        <profile id="a6bc-d980-71a6-3ec0" name="Condition" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐ Suit damaged ☐ Wounded ☐ Incapacitated ☐ Killed</characteristic>
          </characteristics>
        </profile>
        <profile id="6295-c204-aa38-2e00" name="Field attempts" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">Revive ☐☐ Repair ☐☐☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="8987-a269-63d6-35fd" name="Damaged Suit" hidden="false" targetId="70c5-09e2-7ba7-b2b1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="4c6f-34ff-197c-bcb7" name="Figures" hidden="false" targetId="57cf-9f05-e7d8-03d1" primary="true"/>
        <categoryLink id="7c42-361e-0946-8887" name="Soldiers" hidden="false" targetId="95e5-b628-b158-0458" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="57f7-2693-95b3-d5cb" name="Breaks rule DT-2: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons" hidden="true" collective="false" import="true">
          <modifiers>
            <modifier type="set" field="hidden" value="false">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="lessThan"/>
                    <condition field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="147c-f9fc-06d5-b82f" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="147c-f9fc-06d5-b82f" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="atLeast"/>
                    <condition field="selections" scope="147c-f9fc-06d5-b82f" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="147c-f9fc-06d5-b82f" value="3" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="increment" field="0d3b-8b35-85c1-e570" value="1"/>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" id="0d3b-8b35-85c1-e570" type="min">
              <comment>Notice of the rulebook [DT-2]: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons</comment>
            </constraint>
          </constraints>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="d468-5fff-d71c-389a" name="Ranks" hidden="false" collective="false" import="true" targetId="4fef-689d-0101-de82" type="selectionEntryGroup"/>
        <entryLink id="cd2d-db7b-3b13-e2c2" name="Armor" hidden="false" collective="false" import="true" targetId="fb66-1956-ce19-eb5e" type="selectionEntryGroup"/>
        <entryLink id="7a9a-0023-b937-f9b9" name="Sidearm" hidden="false" collective="false" import="true" targetId="a9cf-cb0c-29ce-85c3" type="selectionEntryGroup"/>
        <entryLink id="ecf8-58a0-eec0-2c5a" name="Main Weapon" hidden="false" collective="false" import="true" targetId="7cde-9e70-c68a-a655" type="selectionEntryGroup"/>
        <entryLink id="dfd1-6382-09e0-93c0" name="Hand Grenades" hidden="false" collective="false" import="true" targetId="572b-975f-1955-a034" type="selectionEntryGroup"/>
        <entryLink id="54ce-9900-3688-b775" name="Suit Systems" hidden="false" collective="false" import="true" targetId="89c0-070e-fd97-b281" type="selectionEntryGroup"/>
        <entryLink id="ad96-053e-0955-0340" name="Psionic Powers" hidden="false" collective="false" import="true" targetId="9ff4-5566-a6d6-61ef" type="selectionEntryGroup"/>
        <entryLink id="1909-bf97-8f6a-fef6" name="Additional Equipment" hidden="false" collective="false" import="true" targetId="39e3-74e0-351d-4421" type="selectionEntryGroup"/>
        <entryLink id="0f36-97c5-129c-de4b" name="Skills" hidden="false" collective="false" import="true" targetId="8349-ce2b-d90f-cda9" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="3677-37e6-0c52-8268" name="Robot" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="bc85-3efb-8ea3-65c6" name="Robot" hidden="false" typeId="8db2-05c9-597d-b127" typeName="Figure">
          <modifiers>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="acac-fd69-cde1-54e9" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="1b52-cb4a-3380-2b6e" value="10">
              <conditions>
                <condition field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="1b52-cb4a-3380-2b6e" value="5">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="abc0-0141-ba41-73e3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="6828-e865-9b97-b86d" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="256b-97db-1ee6-9d7a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="1dae-464d-9c26-ff71" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="cc51-971f-9fbb-b0a8" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="2">
              <conditions>
                <condition field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="7d30-dd15-a220-212f" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="e68e-d558-2b52-944d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="4">
              <conditions>
                <condition field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="2ee2-dedb-6ab5-0244" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="5">
              <conditions>
                <condition field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="5c2f-3d19-5361-843c" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="7">
              <conditions>
                <condition field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="0168-06e0-f8ec-c020" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="ac50-da20-d4f2-d5f4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="e929-bbef-8c96-8f37" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="2a1f-0ee9-e1f3-d574" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="b364-c53b-c4b6-7ce0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="e6fe-6a5e-946b-bca4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="2">
              <conditions>
                <condition field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="true" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="9dad-7363-5185-1901" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="a11d-151b-a151-0cc1" value="1">
              <repeats>
                <repeat field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Move" typeId="0391-bd95-3791-f0eb">5</characteristic>
            <characteristic name="Flight" typeId="1b52-cb4a-3380-2b6e">-</characteristic>
            <characteristic name="Accuracy" typeId="fa88-f470-7d62-8a8b">0</characteristic>
            <characteristic name="Dodge" typeId="5dc7-05c6-0200-89be">0</characteristic>
            <characteristic name="Armor" typeId="072e-70de-6743-718e">0</characteristic>
            <characteristic name="Carry" typeId="4b5d-d41e-f864-e1ca">0</characteristic>
            <characteristic name="Detect" typeId="421f-4abd-9fb4-1907">0</characteristic>
            <characteristic name="Conceal" typeId="4a22-a228-fe30-3b73">0</characteristic>
            <characteristic name="Initiative" typeId="03c3-f653-5b80-b7ca">0</characteristic>
            <characteristic name="HTH Damage" typeId="e02e-314a-dec4-cba4">0</characteristic>
            <characteristic name="HTH To Hit" typeId="a11d-151b-a151-0cc1">0</characteristic>
          </characteristics>
        </profile>
        <profile id="b50c-1b01-1ca6-bed1" name="Condition" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐ Suit damaged ☐ Wounded ☐ Incapacitated ☐ Killed</characteristic>
          </characteristics>
        </profile>
        <profile id="334a-8864-4ad5-d2fb" name="Field attempts" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">Revive ☐☐ Repair ☐☐☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="5fd8-f5fe-aed5-6644" name="Damaged Suit" hidden="false" targetId="70c5-09e2-7ba7-b2b1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="0ba1-d22b-1ba9-bfc7" name="Figures" hidden="false" targetId="57cf-9f05-e7d8-03d1" primary="true"/>
        <categoryLink id="e897-7f08-9e64-1651" name="Soldiers" hidden="false" targetId="95e5-b628-b158-0458" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="1648-189f-cb1f-6931" name="Breaks rule DT-2: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons" hidden="true" collective="false" import="true">
          <modifiers>
            <modifier type="set" field="hidden" value="false">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="lessThan"/>
                    <condition field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="3677-37e6-0c52-8268" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="3677-37e6-0c52-8268" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="atLeast"/>
                    <condition field="selections" scope="3677-37e6-0c52-8268" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="3677-37e6-0c52-8268" value="3" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="increment" field="2731-3a4d-328f-ffae" value="1"/>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" id="2731-3a4d-328f-ffae" type="min">
              <comment>Notice of the rulebook [DT-2]: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons</comment>
            </constraint>
          </constraints>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="5417-b382-3591-8097" name="Ranks" hidden="false" collective="false" import="true" targetId="4fef-689d-0101-de82" type="selectionEntryGroup"/>
        <entryLink id="3228-1dd8-634a-a520" name="Armor" hidden="false" collective="false" import="true" targetId="fb66-1956-ce19-eb5e" type="selectionEntryGroup"/>
        <entryLink id="d1a1-f93b-2b49-7827" name="Sidearm" hidden="false" collective="false" import="true" targetId="a9cf-cb0c-29ce-85c3" type="selectionEntryGroup"/>
        <entryLink id="943a-75ff-9756-7d96" name="Main Weapon" hidden="false" collective="false" import="true" targetId="7cde-9e70-c68a-a655" type="selectionEntryGroup"/>
        <entryLink id="2bd0-a952-e413-c4a3" name="Hand Grenades" hidden="false" collective="false" import="true" targetId="572b-975f-1955-a034" type="selectionEntryGroup"/>
        <entryLink id="427b-4756-3c07-0682" name="Suit Systems" hidden="false" collective="false" import="true" targetId="89c0-070e-fd97-b281" type="selectionEntryGroup"/>
        <entryLink id="486a-3041-6fd6-8d59" name="Psionic Powers" hidden="false" collective="false" import="true" targetId="9ff4-5566-a6d6-61ef" type="selectionEntryGroup"/>
        <entryLink id="26dc-3d30-08f6-3fc4" name="Additional Equipment" hidden="false" collective="false" import="true" targetId="39e3-74e0-351d-4421" type="selectionEntryGroup"/>
        <entryLink id="c6fe-d0d1-b03f-e211" name="Skills" hidden="false" collective="false" import="true" targetId="8349-ce2b-d90f-cda9" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="2d2f-9a85-ba4a-214a" name="Supersoldier" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="fdf4-31f3-242a-f706" name="Supersoldier" hidden="false" typeId="8db2-05c9-597d-b127" typeName="Figure">
          <modifiers>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="acac-fd69-cde1-54e9" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="1b52-cb4a-3380-2b6e" value="10">
              <conditions>
                <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="1b52-cb4a-3380-2b6e" value="5">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="abc0-0141-ba41-73e3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="6828-e865-9b97-b86d" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="256b-97db-1ee6-9d7a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="1dae-464d-9c26-ff71" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="cc51-971f-9fbb-b0a8" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="2">
              <conditions>
                <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="7d30-dd15-a220-212f" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="e68e-d558-2b52-944d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="4">
              <conditions>
                <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="2ee2-dedb-6ab5-0244" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="5">
              <conditions>
                <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="5c2f-3d19-5361-843c" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="7">
              <conditions>
                <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="0168-06e0-f8ec-c020" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="ac50-da20-d4f2-d5f4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="e929-bbef-8c96-8f37" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="2a1f-0ee9-e1f3-d574" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="b364-c53b-c4b6-7ce0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="e6fe-6a5e-946b-bca4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="2">
              <conditions>
                <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="true" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="9dad-7363-5185-1901" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="a11d-151b-a151-0cc1" value="1">
              <repeats>
                <repeat field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Move" typeId="0391-bd95-3791-f0eb">5</characteristic>
            <characteristic name="Flight" typeId="1b52-cb4a-3380-2b6e">-</characteristic>
            <characteristic name="Accuracy" typeId="fa88-f470-7d62-8a8b">0</characteristic>
            <characteristic name="Dodge" typeId="5dc7-05c6-0200-89be">0</characteristic>
            <characteristic name="Armor" typeId="072e-70de-6743-718e">0</characteristic>
            <characteristic name="Carry" typeId="4b5d-d41e-f864-e1ca">0</characteristic>
            <characteristic name="Detect" typeId="421f-4abd-9fb4-1907">0</characteristic>
            <characteristic name="Conceal" typeId="4a22-a228-fe30-3b73">0</characteristic>
            <characteristic name="Initiative" typeId="03c3-f653-5b80-b7ca">0</characteristic>
            <characteristic name="HTH Damage" typeId="e02e-314a-dec4-cba4">0</characteristic>
            <characteristic name="HTH To Hit" typeId="a11d-151b-a151-0cc1">0</characteristic>
          </characteristics>
        </profile>
        <profile id="7deb-958a-2a80-b45a" name="Condition" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐ Suit damaged ☐ Wounded ☐ Incapacitated ☐ Killed</characteristic>
          </characteristics>
        </profile>
        <profile id="7b33-1bca-0e30-a3a9" name="Field attempts" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">Revive ☐☐ Repair ☐☐☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="c73c-a0f6-bf98-778d" name="Damaged Suit" hidden="false" targetId="70c5-09e2-7ba7-b2b1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="63dc-4b52-3130-e7a4" name="Figures" hidden="false" targetId="57cf-9f05-e7d8-03d1" primary="true"/>
        <categoryLink id="4945-1631-eb30-3029" name="Soldiers" hidden="false" targetId="95e5-b628-b158-0458" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="b657-d7cb-6e41-7174" name="Skills" hidden="false" collective="false" import="true" defaultSelectionEntryId="none">
          <constraints>
            <constraint field="selections" scope="parent" value="10" shared="true" includeChildSelections="false" id="c17f-b9ff-6604-5e77" type="min"/>
            <constraint field="selections" scope="parent" value="10" shared="true" includeChildSelections="false" id="a0fe-98b1-cba0-c46a" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="2ec4-cb28-6c5f-40df" name="Sureshot" hidden="false" collective="false" import="true" targetId="6828-e865-9b97-b86d" type="selectionEntry"/>
            <entryLink id="ea13-8b03-6e88-6e4b" name="Natural Leader" hidden="false" collective="false" import="true" targetId="9dad-7363-5185-1901" type="selectionEntry"/>
            <entryLink id="81ee-e58c-87c0-8d81" name="Medic" hidden="false" collective="false" import="true" targetId="5d9e-f89e-d560-dd4c" type="selectionEntry"/>
            <entryLink id="625d-565c-f7b1-0da7" name="Mr. Fix It" hidden="false" collective="false" import="true" targetId="f4ec-6ba7-d70d-bdec" type="selectionEntry"/>
            <entryLink id="e86a-7c82-b8e4-ebd8" name="Strong Man" hidden="false" collective="false" import="true" targetId="d9ad-ab03-89bb-64d4" type="selectionEntry"/>
            <entryLink id="3154-28ab-ff09-af12" name="Brawler" hidden="false" collective="false" import="true" targetId="6153-10ca-59f9-992c" type="selectionEntry"/>
            <entryLink id="70ac-bcdf-62dd-b632" name="Tough Guy" hidden="false" collective="false" import="true" targetId="ac50-da20-d4f2-d5f4" type="selectionEntry"/>
            <entryLink id="7e8d-5b42-0d9b-4b64" name="Athletic" hidden="false" collective="false" import="true" targetId="acac-fd69-cde1-54e9" type="selectionEntry"/>
            <entryLink id="2fb0-f950-bad3-93a1" name="Sentry" hidden="false" collective="false" import="true" targetId="2a1f-0ee9-e1f3-d574" type="selectionEntry"/>
            <entryLink id="8f72-65b6-4cd7-f7fe" name="Sneaky" hidden="false" collective="false" import="true" targetId="e6fe-6a5e-946b-bca4" type="selectionEntry"/>
            <entryLink id="235e-39af-c835-1df9" name="Reflexes" hidden="false" collective="false" import="true" targetId="256b-97db-1ee6-9d7a" type="selectionEntry"/>
            <entryLink id="d6d8-9d07-0b6c-9bad" name="Pack Rat" hidden="false" collective="false" import="true" targetId="df6a-2c30-6e54-5802" type="selectionEntry"/>
            <entryLink id="b0a5-8214-afa2-42b8" name="Empath" hidden="false" collective="false" import="true" targetId="c1cb-0548-de80-ecaa" type="selectionEntry"/>
            <entryLink id="6187-8891-c369-c769" name="Trigger Finger" hidden="false" collective="false" import="true" targetId="2b90-fe64-7e65-194a" type="selectionEntry"/>
          </entryLinks>
        </selectionEntryGroup>
        <selectionEntryGroup id="43a5-a9f8-09da-fce2" name="Breaks rule DT-2: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons" hidden="true" collective="false" import="true">
          <modifiers>
            <modifier type="set" field="hidden" value="false">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="lessThan"/>
                    <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="atLeast"/>
                    <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="2d2f-9a85-ba4a-214a" value="3" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="increment" field="e412-44ac-8b86-df19" value="1"/>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" id="e412-44ac-8b86-df19" type="min">
              <comment>Notice of the rulebook [DT-2]: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons</comment>
            </constraint>
          </constraints>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="2ab1-16fe-4721-9812" name="Ranks" hidden="false" collective="false" import="true" targetId="4fef-689d-0101-de82" type="selectionEntryGroup"/>
        <entryLink id="7d3b-62f5-1a5f-6dc1" name="Armor" hidden="false" collective="false" import="true" targetId="fb66-1956-ce19-eb5e" type="selectionEntryGroup"/>
        <entryLink id="6cf8-ab00-44aa-915f" name="Sidearm" hidden="false" collective="false" import="true" targetId="a9cf-cb0c-29ce-85c3" type="selectionEntryGroup"/>
        <entryLink id="24a5-e25d-6af1-4d43" name="Main Weapon" hidden="false" collective="false" import="true" targetId="7cde-9e70-c68a-a655" type="selectionEntryGroup"/>
        <entryLink id="4bfa-352e-68f3-2c4e" name="Hand Grenades" hidden="false" collective="false" import="true" targetId="572b-975f-1955-a034" type="selectionEntryGroup"/>
        <entryLink id="7e6d-08bd-a73b-0365" name="Suit Systems" hidden="false" collective="false" import="true" targetId="89c0-070e-fd97-b281" type="selectionEntryGroup"/>
        <entryLink id="0f38-acc4-4564-ab81" name="Psionic Powers" hidden="false" collective="false" import="true" targetId="9ff4-5566-a6d6-61ef" type="selectionEntryGroup"/>
        <entryLink id="c222-4e07-55e2-caf0" name="Additional Equipment" hidden="false" collective="false" import="true" targetId="39e3-74e0-351d-4421" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="43ea-dd8c-c383-735d" name="Heavy" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="0bfb-5569-464b-5bd4" name="Heavy" hidden="false" typeId="8db2-05c9-597d-b127" typeName="Figure">
          <modifiers>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="acac-fd69-cde1-54e9" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="1b52-cb4a-3380-2b6e" value="10">
              <conditions>
                <condition field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="1b52-cb4a-3380-2b6e" value="5">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="abc0-0141-ba41-73e3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="6828-e865-9b97-b86d" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="256b-97db-1ee6-9d7a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="1dae-464d-9c26-ff71" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="cc51-971f-9fbb-b0a8" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="2">
              <conditions>
                <condition field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="7d30-dd15-a220-212f" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="e68e-d558-2b52-944d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="4">
              <conditions>
                <condition field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="2ee2-dedb-6ab5-0244" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="5">
              <conditions>
                <condition field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="5c2f-3d19-5361-843c" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="7">
              <conditions>
                <condition field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="8"/>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="0168-06e0-f8ec-c020" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="ac50-da20-d4f2-d5f4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="e929-bbef-8c96-8f37" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="2a1f-0ee9-e1f3-d574" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="b364-c53b-c4b6-7ce0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="e6fe-6a5e-946b-bca4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="2">
              <conditions>
                <condition field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="true" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="9dad-7363-5185-1901" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="a11d-151b-a151-0cc1" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Move" typeId="0391-bd95-3791-f0eb">5</characteristic>
            <characteristic name="Flight" typeId="1b52-cb4a-3380-2b6e">-</characteristic>
            <characteristic name="Accuracy" typeId="fa88-f470-7d62-8a8b">0</characteristic>
            <characteristic name="Dodge" typeId="5dc7-05c6-0200-89be">0</characteristic>
            <characteristic name="Armor" typeId="072e-70de-6743-718e">0</characteristic>
            <characteristic name="Carry" typeId="4b5d-d41e-f864-e1ca">0</characteristic>
            <characteristic name="Detect" typeId="421f-4abd-9fb4-1907">0</characteristic>
            <characteristic name="Conceal" typeId="4a22-a228-fe30-3b73">0</characteristic>
            <characteristic name="Initiative" typeId="03c3-f653-5b80-b7ca">0</characteristic>
            <characteristic name="HTH Damage" typeId="e02e-314a-dec4-cba4">2</characteristic>
            <characteristic name="HTH To Hit" typeId="a11d-151b-a151-0cc1">0</characteristic>
          </characteristics>
        </profile>
        <profile id="1051-da9e-51ae-a662" name="Condition" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐ Suit damaged ☐ Wounded ☐ Incapacitated ☐ Killed</characteristic>
          </characteristics>
        </profile>
        <profile id="e0d1-e8dd-2708-358f" name="Field attempts" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">Revive ☐☐ Repair ☐☐☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="ab80-1fbb-3b69-6c32" name="Damaged Suit" hidden="false" targetId="70c5-09e2-7ba7-b2b1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="9b67-820b-ae60-22d7" name="Figures" hidden="false" targetId="57cf-9f05-e7d8-03d1" primary="true"/>
        <categoryLink id="aafd-5208-2721-6599" name="Soldiers" hidden="false" targetId="95e5-b628-b158-0458" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="27c7-761e-10a6-423d" name="Breaks rule DT-17: A Heavy arms at least one of its three mounts, and a mount holds one heavy weapon or two light" hidden="true" collective="false" import="true">
          <modifiers>
            <modifier type="set" field="hidden" value="false">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="43ea-dd8c-c383-735d" value="4" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
                    <condition field="selections" scope="43ea-dd8c-c383-735d" value="6" shared="true" includeChildSelections="false" childId="30cd-6d4b-bd2e-01d8" type="greaterThan"/>
                  </conditions>
                  <conditionGroups>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="lessThan"/>
                        <condition field="selections" scope="43ea-dd8c-c383-735d" value="0" shared="true" includeChildSelections="false" childId="30cd-6d4b-bd2e-01d8" type="atMost"/>
                      </conditions>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
                        <condition field="selections" scope="43ea-dd8c-c383-735d" value="4" shared="true" includeChildSelections="false" childId="30cd-6d4b-bd2e-01d8" type="greaterThan"/>
                      </conditions>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="43ea-dd8c-c383-735d" value="2" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
                        <condition field="selections" scope="43ea-dd8c-c383-735d" value="2" shared="true" includeChildSelections="false" childId="30cd-6d4b-bd2e-01d8" type="greaterThan"/>
                      </conditions>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="43ea-dd8c-c383-735d" value="3" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
                        <condition field="selections" scope="43ea-dd8c-c383-735d" value="0" shared="true" includeChildSelections="false" childId="30cd-6d4b-bd2e-01d8" type="greaterThan"/>
                      </conditions>
                    </conditionGroup>
                  </conditionGroups>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="increment" field="79e3-f759-f934-6f8e" value="1">
              <conditions>
                <condition field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="lessThan"/>
                <condition field="selections" scope="43ea-dd8c-c383-735d" value="0" shared="true" includeChildSelections="false" childId="30cd-6d4b-bd2e-01d8" type="atMost"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="c954-f84b-0122-c000" value="3"/>
            <modifier type="increment" field="c954-f84b-0122-c000" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="c954-f84b-0122-c000" value="1">
              <repeats>
                <repeat field="selections" scope="43ea-dd8c-c383-735d" value="2" shared="true" includeChildSelections="false" childId="30cd-6d4b-bd2e-01d8" repeats="1" roundUp="true"/>
              </repeats>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" id="79e3-f759-f934-6f8e" type="min">
              <comment>Notice of the rulebook [DT-17]: A Heavy arms at least one of its three mounts, and a mount holds one heavy weapon or two light</comment>
            </constraint>
            <constraint field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" id="c954-f84b-0122-c000" type="min">
              <comment>Notice of the rulebook [DT-17]: A Heavy arms at least one of its three mounts, and a mount holds one heavy weapon or two light</comment>
            </constraint>
          </constraints>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="35dc-0603-5698-b9dc" name="Ranks" hidden="false" collective="false" import="true" targetId="4fef-689d-0101-de82" type="selectionEntryGroup"/>
        <entryLink id="2d8d-cdd1-5ae0-2d4d" name="Armor" hidden="false" collective="false" import="true" targetId="fb66-1956-ce19-eb5e" type="selectionEntryGroup"/>
        <entryLink id="cbde-6fc8-eb91-5b0a" name="Sidearm" hidden="false" collective="false" import="true" targetId="a9cf-cb0c-29ce-85c3" type="selectionEntryGroup"/>
        <entryLink id="520b-50a4-1002-7661" name="Main Weapon" hidden="false" collective="false" import="true" targetId="7cde-9e70-c68a-a655" type="selectionEntryGroup"/>
        <entryLink id="8d60-ff2e-d526-7731" name="Hand Grenades" hidden="false" collective="false" import="true" targetId="572b-975f-1955-a034" type="selectionEntryGroup"/>
        <entryLink id="ab51-6568-b0c8-0223" name="Suit Systems" hidden="false" collective="false" import="true" targetId="89c0-070e-fd97-b281" type="selectionEntryGroup"/>
        <entryLink id="4e0e-d7ba-e947-7039" name="Psionic Powers" hidden="false" collective="false" import="true" targetId="9ff4-5566-a6d6-61ef" type="selectionEntryGroup"/>
        <entryLink id="4d3e-5a5e-155b-b6de" name="Additional Equipment" hidden="false" collective="false" import="true" targetId="39e3-74e0-351d-4421" type="selectionEntryGroup"/>
        <entryLink id="6683-1d7e-e38e-01e7" name="Skills" hidden="false" collective="false" import="true" targetId="8349-ce2b-d90f-cda9" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="5066-29f7-c373-1b52" name="Evolved Neohuman" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="f517-7910-6a05-61ad" name="Evolved Neohuman" hidden="false" typeId="8db2-05c9-597d-b127" typeName="Figure">
          <modifiers>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="acac-fd69-cde1-54e9" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="1b52-cb4a-3380-2b6e" value="10">
              <conditions>
                <condition field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="1b52-cb4a-3380-2b6e" value="5">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="abc0-0141-ba41-73e3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="6828-e865-9b97-b86d" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="256b-97db-1ee6-9d7a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="1dae-464d-9c26-ff71" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="cc51-971f-9fbb-b0a8" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="2">
              <conditions>
                <condition field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="7d30-dd15-a220-212f" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="e68e-d558-2b52-944d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="4">
              <conditions>
                <condition field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="2ee2-dedb-6ab5-0244" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="5">
              <conditions>
                <condition field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="5c2f-3d19-5361-843c" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="7">
              <conditions>
                <condition field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="0168-06e0-f8ec-c020" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="ac50-da20-d4f2-d5f4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="e929-bbef-8c96-8f37" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="2a1f-0ee9-e1f3-d574" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="b364-c53b-c4b6-7ce0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="e6fe-6a5e-946b-bca4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="2">
              <conditions>
                <condition field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="true" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="9dad-7363-5185-1901" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="a11d-151b-a151-0cc1" value="1">
              <repeats>
                <repeat field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Move" typeId="0391-bd95-3791-f0eb">5</characteristic>
            <characteristic name="Flight" typeId="1b52-cb4a-3380-2b6e">-</characteristic>
            <characteristic name="Accuracy" typeId="fa88-f470-7d62-8a8b">0</characteristic>
            <characteristic name="Dodge" typeId="5dc7-05c6-0200-89be">0</characteristic>
            <characteristic name="Armor" typeId="072e-70de-6743-718e">0</characteristic>
            <characteristic name="Carry" typeId="4b5d-d41e-f864-e1ca">0</characteristic>
            <characteristic name="Detect" typeId="421f-4abd-9fb4-1907">0</characteristic>
            <characteristic name="Conceal" typeId="4a22-a228-fe30-3b73">0</characteristic>
            <characteristic name="Initiative" typeId="03c3-f653-5b80-b7ca">0</characteristic>
            <characteristic name="HTH Damage" typeId="e02e-314a-dec4-cba4">0</characteristic>
            <characteristic name="HTH To Hit" typeId="a11d-151b-a151-0cc1">0</characteristic>
          </characteristics>
        </profile>
        <profile id="b70e-99c7-c3b8-470e" name="Condition" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐ Suit damaged ☐ Wounded ☐ Incapacitated ☐ Killed</characteristic>
          </characteristics>
        </profile>
        <profile id="733a-5b45-92b6-44ad" name="Field attempts" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">Revive ☐☐ Repair ☐☐☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="cb2a-1550-8b32-dc5f" name="Damaged Suit" hidden="false" targetId="70c5-09e2-7ba7-b2b1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="49da-f0f1-0b6b-fbee" name="Figures" hidden="false" targetId="57cf-9f05-e7d8-03d1" primary="true"/>
        <categoryLink id="f687-0c3e-90aa-3ac1" name="Soldiers" hidden="false" targetId="95e5-b628-b158-0458" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="18f7-0b84-10be-1085" name="Breaks rule DT-2: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons" hidden="true" collective="false" import="true">
          <modifiers>
            <modifier type="set" field="hidden" value="false">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="lessThan"/>
                    <condition field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="5066-29f7-c373-1b52" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="5066-29f7-c373-1b52" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="atLeast"/>
                    <condition field="selections" scope="5066-29f7-c373-1b52" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="5066-29f7-c373-1b52" value="3" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="increment" field="399d-9c82-50ad-4088" value="1"/>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" id="399d-9c82-50ad-4088" type="min">
              <comment>Notice of the rulebook [DT-2]: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons</comment>
            </constraint>
          </constraints>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="4112-0704-d844-48d8" name="Ranks" hidden="false" collective="false" import="true" targetId="4fef-689d-0101-de82" type="selectionEntryGroup"/>
        <entryLink id="6d17-31f3-2d4d-68e9" name="Armor" hidden="false" collective="false" import="true" targetId="fb66-1956-ce19-eb5e" type="selectionEntryGroup"/>
        <entryLink id="8ca6-950b-2b04-7672" name="Sidearm" hidden="false" collective="false" import="true" targetId="a9cf-cb0c-29ce-85c3" type="selectionEntryGroup"/>
        <entryLink id="86c5-1ab5-d98c-2c29" name="Main Weapon" hidden="false" collective="false" import="true" targetId="7cde-9e70-c68a-a655" type="selectionEntryGroup"/>
        <entryLink id="f495-b339-def1-91be" name="Hand Grenades" hidden="false" collective="false" import="true" targetId="572b-975f-1955-a034" type="selectionEntryGroup"/>
        <entryLink id="744b-6ec7-9a03-ccb4" name="Suit Systems" hidden="false" collective="false" import="true" targetId="89c0-070e-fd97-b281" type="selectionEntryGroup"/>
        <entryLink id="4b7b-7f19-f3f9-9933" name="Psionic Powers" hidden="false" collective="false" import="true" targetId="9ff4-5566-a6d6-61ef" type="selectionEntryGroup"/>
        <entryLink id="459c-bb1e-f2af-66b0" name="Additional Equipment" hidden="false" collective="false" import="true" targetId="39e3-74e0-351d-4421" type="selectionEntryGroup"/>
        <entryLink id="3daa-19d5-595a-3b63" name="Skills" hidden="false" collective="false" import="true" targetId="2fe2-e31c-488b-7137" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="f103-b33b-e598-5ee1" name="Transhuman Supersoldier" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="2fbf-94df-fa04-224e" name="Transhuman Supersoldier" hidden="false" typeId="8db2-05c9-597d-b127" typeName="Figure">
          <modifiers>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="acac-fd69-cde1-54e9" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="1b52-cb4a-3380-2b6e" value="10">
              <conditions>
                <condition field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="1b52-cb4a-3380-2b6e" value="5">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="abc0-0141-ba41-73e3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="6828-e865-9b97-b86d" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="256b-97db-1ee6-9d7a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="1dae-464d-9c26-ff71" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="cc51-971f-9fbb-b0a8" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="2">
              <conditions>
                <condition field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="7d30-dd15-a220-212f" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="e68e-d558-2b52-944d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="4">
              <conditions>
                <condition field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="2ee2-dedb-6ab5-0244" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="5">
              <conditions>
                <condition field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="5c2f-3d19-5361-843c" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="7">
              <conditions>
                <condition field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="0168-06e0-f8ec-c020" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="ac50-da20-d4f2-d5f4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="e929-bbef-8c96-8f37" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="2a1f-0ee9-e1f3-d574" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="b364-c53b-c4b6-7ce0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="e6fe-6a5e-946b-bca4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="2">
              <conditions>
                <condition field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="true" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="9dad-7363-5185-1901" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="a11d-151b-a151-0cc1" value="1">
              <repeats>
                <repeat field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Move" typeId="0391-bd95-3791-f0eb">5</characteristic>
            <characteristic name="Flight" typeId="1b52-cb4a-3380-2b6e">-</characteristic>
            <characteristic name="Accuracy" typeId="fa88-f470-7d62-8a8b">0</characteristic>
            <characteristic name="Dodge" typeId="5dc7-05c6-0200-89be">0</characteristic>
            <characteristic name="Armor" typeId="072e-70de-6743-718e">0</characteristic>
            <characteristic name="Carry" typeId="4b5d-d41e-f864-e1ca">0</characteristic>
            <characteristic name="Detect" typeId="421f-4abd-9fb4-1907">0</characteristic>
            <characteristic name="Conceal" typeId="4a22-a228-fe30-3b73">0</characteristic>
            <characteristic name="Initiative" typeId="03c3-f653-5b80-b7ca">0</characteristic>
            <characteristic name="HTH Damage" typeId="e02e-314a-dec4-cba4">0</characteristic>
            <characteristic name="HTH To Hit" typeId="a11d-151b-a151-0cc1">0</characteristic>
          </characteristics>
        </profile>
        <profile id="2532-be1a-a2d1-c7db" name="Condition" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐ Suit damaged ☐ Wounded ☐ Incapacitated ☐ Killed</characteristic>
          </characteristics>
        </profile>
        <profile id="248a-dca9-9084-474b" name="Field attempts" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">Revive ☐☐ Repair ☐☐☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="8dd9-5bfb-837b-93fe" name="Damaged Suit" hidden="false" targetId="70c5-09e2-7ba7-b2b1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="b89a-22e0-fc9e-1223" name="Figures" hidden="false" targetId="57cf-9f05-e7d8-03d1" primary="true"/>
        <categoryLink id="2e37-a52f-14ab-4e7b" name="Soldiers" hidden="false" targetId="95e5-b628-b158-0458" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="427f-9122-7235-498d" name="Breaks rule DT-2: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons" hidden="true" collective="false" import="true">
          <modifiers>
            <modifier type="set" field="hidden" value="false">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="lessThan"/>
                    <condition field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="f103-b33b-e598-5ee1" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="f103-b33b-e598-5ee1" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="atLeast"/>
                    <condition field="selections" scope="f103-b33b-e598-5ee1" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="f103-b33b-e598-5ee1" value="3" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="increment" field="6901-8387-5ea9-c3ed" value="1"/>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" id="6901-8387-5ea9-c3ed" type="min">
              <comment>Notice of the rulebook [DT-2]: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons</comment>
            </constraint>
          </constraints>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="139c-b365-6e25-c87e" name="Ranks" hidden="false" collective="false" import="true" targetId="4fef-689d-0101-de82" type="selectionEntryGroup"/>
        <entryLink id="87a3-f610-6380-8bb4" name="Armor" hidden="false" collective="false" import="true" targetId="fb66-1956-ce19-eb5e" type="selectionEntryGroup"/>
        <entryLink id="9cde-735d-e40a-0f67" name="Sidearm" hidden="false" collective="false" import="true" targetId="a9cf-cb0c-29ce-85c3" type="selectionEntryGroup"/>
        <entryLink id="64dc-2a8f-3321-c9b8" name="Main Weapon" hidden="false" collective="false" import="true" targetId="7cde-9e70-c68a-a655" type="selectionEntryGroup"/>
        <entryLink id="cf4a-a165-fe98-557d" name="Hand Grenades" hidden="false" collective="false" import="true" targetId="572b-975f-1955-a034" type="selectionEntryGroup"/>
        <entryLink id="c177-f447-a45d-3c26" name="Suit Systems" hidden="false" collective="false" import="true" targetId="89c0-070e-fd97-b281" type="selectionEntryGroup"/>
        <entryLink id="e4b9-da46-69ce-0a22" name="Psionic Powers" hidden="false" collective="false" import="true" targetId="9ff4-5566-a6d6-61ef" type="selectionEntryGroup"/>
        <entryLink id="8bba-bae4-5188-8261" name="Additional Equipment" hidden="false" collective="false" import="true" targetId="39e3-74e0-351d-4421" type="selectionEntryGroup"/>
        <entryLink id="2f8a-6dd3-e30c-e8cb" name="Skills" hidden="false" collective="false" import="true" targetId="2fe2-e31c-488b-7137" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="a182-dba4-6880-a8e8" name="Bioconstruct" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="e19d-e9e2-d45c-9e91" name="Bioconstruct" hidden="false" typeId="8db2-05c9-597d-b127" typeName="Figure">
          <modifiers>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="acac-fd69-cde1-54e9" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="1b52-cb4a-3380-2b6e" value="10">
              <conditions>
                <condition field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="1b52-cb4a-3380-2b6e" value="5">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="abc0-0141-ba41-73e3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="6828-e865-9b97-b86d" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="256b-97db-1ee6-9d7a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="1dae-464d-9c26-ff71" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="cc51-971f-9fbb-b0a8" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="2">
              <conditions>
                <condition field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="7d30-dd15-a220-212f" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="e68e-d558-2b52-944d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="4">
              <conditions>
                <condition field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="2ee2-dedb-6ab5-0244" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="5">
              <conditions>
                <condition field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="5c2f-3d19-5361-843c" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="7">
              <conditions>
                <condition field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="0168-06e0-f8ec-c020" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="ac50-da20-d4f2-d5f4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="e929-bbef-8c96-8f37" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="2a1f-0ee9-e1f3-d574" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="b364-c53b-c4b6-7ce0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="e6fe-6a5e-946b-bca4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="2">
              <conditions>
                <condition field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="true" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="9dad-7363-5185-1901" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="a11d-151b-a151-0cc1" value="1">
              <repeats>
                <repeat field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Move" typeId="0391-bd95-3791-f0eb">5</characteristic>
            <characteristic name="Flight" typeId="1b52-cb4a-3380-2b6e">-</characteristic>
            <characteristic name="Accuracy" typeId="fa88-f470-7d62-8a8b">0</characteristic>
            <characteristic name="Dodge" typeId="5dc7-05c6-0200-89be">0</characteristic>
            <characteristic name="Armor" typeId="072e-70de-6743-718e">0</characteristic>
            <characteristic name="Carry" typeId="4b5d-d41e-f864-e1ca">0</characteristic>
            <characteristic name="Detect" typeId="421f-4abd-9fb4-1907">0</characteristic>
            <characteristic name="Conceal" typeId="4a22-a228-fe30-3b73">0</characteristic>
            <characteristic name="Initiative" typeId="03c3-f653-5b80-b7ca">0</characteristic>
            <characteristic name="HTH Damage" typeId="e02e-314a-dec4-cba4">0</characteristic>
            <characteristic name="HTH To Hit" typeId="a11d-151b-a151-0cc1">0</characteristic>
          </characteristics>
        </profile>
        <profile id="0a2b-45f7-0b70-547d" name="Condition" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐ Suit damaged ☐ Wounded ☐ Incapacitated ☐ Killed</characteristic>
          </characteristics>
        </profile>
        <profile id="3aaf-59b6-5daa-a148" name="Field attempts" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">Revive ☐☐ Repair ☐☐☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="521d-f348-36ce-475e" name="Damaged Suit" hidden="false" targetId="70c5-09e2-7ba7-b2b1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="afd0-73e2-aac3-4b54" name="Figures" hidden="false" targetId="57cf-9f05-e7d8-03d1" primary="true"/>
        <categoryLink id="0568-632e-9daa-b969" name="Soldiers" hidden="false" targetId="95e5-b628-b158-0458" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="eea8-f775-7189-c770" name="Breaks rule DT-2: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons" hidden="true" collective="false" import="true">
          <modifiers>
            <modifier type="set" field="hidden" value="false">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="lessThan"/>
                    <condition field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="a182-dba4-6880-a8e8" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="a182-dba4-6880-a8e8" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="atLeast"/>
                    <condition field="selections" scope="a182-dba4-6880-a8e8" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="a182-dba4-6880-a8e8" value="3" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="increment" field="f084-0dfc-eaaf-013a" value="1"/>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" id="f084-0dfc-eaaf-013a" type="min">
              <comment>Notice of the rulebook [DT-2]: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons</comment>
            </constraint>
          </constraints>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="42c4-440a-6c7d-537e" name="Ranks" hidden="false" collective="false" import="true" targetId="4fef-689d-0101-de82" type="selectionEntryGroup"/>
        <entryLink id="d61e-089c-e60c-2d96" name="Armor" hidden="false" collective="false" import="true" targetId="fb66-1956-ce19-eb5e" type="selectionEntryGroup"/>
        <entryLink id="e7d5-fbe8-7e34-417a" name="Sidearm" hidden="false" collective="false" import="true" targetId="a9cf-cb0c-29ce-85c3" type="selectionEntryGroup"/>
        <entryLink id="3012-6064-37ea-8bd3" name="Main Weapon" hidden="false" collective="false" import="true" targetId="7cde-9e70-c68a-a655" type="selectionEntryGroup"/>
        <entryLink id="aeb8-28df-2b57-4d31" name="Hand Grenades" hidden="false" collective="false" import="true" targetId="572b-975f-1955-a034" type="selectionEntryGroup"/>
        <entryLink id="50a8-7f81-be29-c876" name="Suit Systems" hidden="false" collective="false" import="true" targetId="89c0-070e-fd97-b281" type="selectionEntryGroup"/>
        <entryLink id="d98c-b3b1-6f6c-404d" name="Psionic Powers" hidden="false" collective="false" import="true" targetId="9ff4-5566-a6d6-61ef" type="selectionEntryGroup"/>
        <entryLink id="02a8-572a-f38a-b30f" name="Additional Equipment" hidden="false" collective="false" import="true" targetId="39e3-74e0-351d-4421" type="selectionEntryGroup"/>
        <entryLink id="57c8-93ef-ddce-5b74" name="Skills" hidden="false" collective="false" import="true" targetId="26fb-b03c-8d71-f41a" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="78c4-27ad-1eda-1f4e" name="Android" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="7dc0-1fbb-5a7d-3c82" name="Android" hidden="false" typeId="8db2-05c9-597d-b127" typeName="Figure">
          <modifiers>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="acac-fd69-cde1-54e9" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="1b52-cb4a-3380-2b6e" value="10">
              <conditions>
                <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="1b52-cb4a-3380-2b6e" value="5">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="abc0-0141-ba41-73e3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="6828-e865-9b97-b86d" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="256b-97db-1ee6-9d7a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="1dae-464d-9c26-ff71" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="cc51-971f-9fbb-b0a8" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="2">
              <conditions>
                <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="7d30-dd15-a220-212f" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="e68e-d558-2b52-944d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="4">
              <conditions>
                <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="2ee2-dedb-6ab5-0244" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="5">
              <conditions>
                <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="5c2f-3d19-5361-843c" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="7">
              <conditions>
                <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="0168-06e0-f8ec-c020" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="ac50-da20-d4f2-d5f4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="e929-bbef-8c96-8f37" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="2a1f-0ee9-e1f3-d574" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="b364-c53b-c4b6-7ce0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="e6fe-6a5e-946b-bca4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="2">
              <conditions>
                <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="true" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="9dad-7363-5185-1901" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="a11d-151b-a151-0cc1" value="1">
              <repeats>
                <repeat field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Move" typeId="0391-bd95-3791-f0eb">5</characteristic>
            <characteristic name="Flight" typeId="1b52-cb4a-3380-2b6e">-</characteristic>
            <characteristic name="Accuracy" typeId="fa88-f470-7d62-8a8b">0</characteristic>
            <characteristic name="Dodge" typeId="5dc7-05c6-0200-89be">0</characteristic>
            <characteristic name="Armor" typeId="072e-70de-6743-718e">0</characteristic>
            <characteristic name="Carry" typeId="4b5d-d41e-f864-e1ca">0</characteristic>
            <characteristic name="Detect" typeId="421f-4abd-9fb4-1907">0</characteristic>
            <characteristic name="Conceal" typeId="4a22-a228-fe30-3b73">0</characteristic>
            <characteristic name="Initiative" typeId="03c3-f653-5b80-b7ca">0</characteristic>
            <characteristic name="HTH Damage" typeId="e02e-314a-dec4-cba4">0</characteristic>
            <characteristic name="HTH To Hit" typeId="a11d-151b-a151-0cc1">0</characteristic>
          </characteristics>
        </profile>
        <profile id="0004-1bac-1385-c395" name="Condition" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐ Suit damaged ☐ Wounded ☐ Incapacitated ☐ Killed</characteristic>
          </characteristics>
        </profile>
        <profile id="dcca-6c02-d5de-175e" name="Field attempts" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">Revive ☐☐ Repair ☐☐☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="1857-ffa4-40cb-5e63" name="Damaged Suit" hidden="false" targetId="70c5-09e2-7ba7-b2b1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="2d02-8354-63c6-86fc" name="Figures" hidden="false" targetId="57cf-9f05-e7d8-03d1" primary="true"/>
        <categoryLink id="ff25-f4b3-32b7-d3a3" name="Soldiers" hidden="false" targetId="95e5-b628-b158-0458" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="335d-8416-f854-fac4" name="Skills" hidden="false" collective="false" import="true" defaultSelectionEntryId="none">
          <constraints>
            <constraint field="selections" scope="parent" value="2" shared="true" includeChildSelections="false" id="87fa-03f6-9858-0304" type="min"/>
            <constraint field="selections" scope="parent" value="12" shared="true" includeChildSelections="false" id="0a09-fbfd-f805-f346" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="2a08-8ec8-488f-91a9" name="Sureshot" hidden="false" collective="false" import="true" targetId="6828-e865-9b97-b86d" type="selectionEntry"/>
            <entryLink id="bbf2-461a-04ef-8c58" name="Natural Leader" hidden="false" collective="false" import="true" targetId="9dad-7363-5185-1901" type="selectionEntry"/>
            <entryLink id="a70c-364f-9d09-c230" name="Medic" hidden="false" collective="false" import="true" targetId="5d9e-f89e-d560-dd4c" type="selectionEntry"/>
            <entryLink id="4490-1d76-8eb1-011d" name="Mr. Fix It" hidden="false" collective="false" import="true" targetId="f4ec-6ba7-d70d-bdec" type="selectionEntry"/>
            <entryLink id="05c7-fab2-6751-8bf4" name="Strong Man" hidden="false" collective="false" import="true" targetId="d9ad-ab03-89bb-64d4" type="selectionEntry"/>
            <entryLink id="ba2b-768b-ad16-ffc1" name="Brawler" hidden="false" collective="false" import="true" targetId="6153-10ca-59f9-992c" type="selectionEntry"/>
            <entryLink id="a7be-c17e-18ec-b816" name="Tough Guy" hidden="false" collective="false" import="true" targetId="ac50-da20-d4f2-d5f4" type="selectionEntry"/>
            <entryLink id="560f-f4f1-219d-06df" name="Athletic" hidden="false" collective="false" import="true" targetId="acac-fd69-cde1-54e9" type="selectionEntry"/>
            <entryLink id="6695-b63f-c287-4a40" name="Sentry" hidden="false" collective="false" import="true" targetId="2a1f-0ee9-e1f3-d574" type="selectionEntry"/>
            <entryLink id="f889-6644-2ab0-a973" name="Sneaky" hidden="false" collective="false" import="true" targetId="e6fe-6a5e-946b-bca4" type="selectionEntry"/>
            <entryLink id="b89d-1634-fd28-6dd4" name="Reflexes" hidden="false" collective="false" import="true" targetId="256b-97db-1ee6-9d7a" type="selectionEntry"/>
            <entryLink id="62ca-8154-a561-4617" name="Pack Rat" hidden="false" collective="false" import="true" targetId="df6a-2c30-6e54-5802" type="selectionEntry"/>
            <entryLink id="d1d6-0a8b-5ab8-bef3" name="Empath" hidden="false" collective="false" import="true" targetId="c1cb-0548-de80-ecaa" type="selectionEntry">
              <constraints>
                <constraint field="selections" scope="parent" value="0" shared="false" includeChildSelections="false" id="0092-5588-2017-9caa" type="max">
                  <comment>Limit of the rulebook [DT-14]: Each Empath brings exactly one psionic power, and some kinds may have neither</comment>
                </constraint>
              </constraints>
            </entryLink>
            <entryLink id="11d2-c526-d7d9-cdf3" name="Trigger Finger" hidden="false" collective="false" import="true" targetId="2b90-fe64-7e65-194a" type="selectionEntry"/>
          </entryLinks>
        </selectionEntryGroup>
        <selectionEntryGroup id="808d-8554-b5fb-4423" name="Breaks rule DT-2: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons" hidden="true" collective="false" import="true">
          <modifiers>
            <modifier type="set" field="hidden" value="false">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="lessThan"/>
                    <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="atLeast"/>
                    <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="78c4-27ad-1eda-1f4e" value="3" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="increment" field="d560-a17e-97af-f69e" value="1"/>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" id="d560-a17e-97af-f69e" type="min">
              <comment>Notice of the rulebook [DT-2]: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons</comment>
            </constraint>
          </constraints>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="0925-497a-4cb7-0318" name="Ranks" hidden="false" collective="false" import="true" targetId="4fef-689d-0101-de82" type="selectionEntryGroup"/>
        <entryLink id="61f2-2d58-e148-8832" name="Armor" hidden="false" collective="false" import="true" targetId="fb66-1956-ce19-eb5e" type="selectionEntryGroup"/>
        <entryLink id="3adc-a960-a559-5f7f" name="Sidearm" hidden="false" collective="false" import="true" targetId="a9cf-cb0c-29ce-85c3" type="selectionEntryGroup"/>
        <entryLink id="e241-969a-9106-8382" name="Main Weapon" hidden="false" collective="false" import="true" targetId="7cde-9e70-c68a-a655" type="selectionEntryGroup"/>
        <entryLink id="49a7-7e93-9f01-71ae" name="Hand Grenades" hidden="false" collective="false" import="true" targetId="572b-975f-1955-a034" type="selectionEntryGroup"/>
        <entryLink id="149e-e773-e634-6755" name="Suit Systems" hidden="false" collective="false" import="true" targetId="89c0-070e-fd97-b281" type="selectionEntryGroup"/>
        <entryLink id="18c6-3b12-f660-c778" name="Psionic Powers" hidden="false" collective="false" import="true" targetId="9ff4-5566-a6d6-61ef" type="selectionEntryGroup"/>
        <entryLink id="8a35-e448-258e-a44f" name="Additional Equipment" hidden="false" collective="false" import="true" targetId="39e3-74e0-351d-4421" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="6722-5436-6a2e-66c1" name="Bioroid" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="81e0-b591-87cc-b0c2" name="Bioroid" hidden="false" typeId="8db2-05c9-597d-b127" typeName="Figure">
          <modifiers>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="acac-fd69-cde1-54e9" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="1b52-cb4a-3380-2b6e" value="10">
              <conditions>
                <condition field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="1b52-cb4a-3380-2b6e" value="5">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="abc0-0141-ba41-73e3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="6828-e865-9b97-b86d" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="256b-97db-1ee6-9d7a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="1dae-464d-9c26-ff71" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="cc51-971f-9fbb-b0a8" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="2">
              <conditions>
                <condition field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="7d30-dd15-a220-212f" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="e68e-d558-2b52-944d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="4">
              <conditions>
                <condition field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="2ee2-dedb-6ab5-0244" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="5">
              <conditions>
                <condition field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="5c2f-3d19-5361-843c" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="7">
              <conditions>
                <condition field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="0168-06e0-f8ec-c020" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="ac50-da20-d4f2-d5f4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="c6a9-1bf0-2a68-6be9" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="e929-bbef-8c96-8f37" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="2a1f-0ee9-e1f3-d574" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="b364-c53b-c4b6-7ce0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="e6fe-6a5e-946b-bca4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="2">
              <conditions>
                <condition field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="true" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="9dad-7363-5185-1901" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="a11d-151b-a151-0cc1" value="1">
              <repeats>
                <repeat field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Move" typeId="0391-bd95-3791-f0eb">5</characteristic>
            <characteristic name="Flight" typeId="1b52-cb4a-3380-2b6e">-</characteristic>
            <characteristic name="Accuracy" typeId="fa88-f470-7d62-8a8b">0</characteristic>
            <characteristic name="Dodge" typeId="5dc7-05c6-0200-89be">0</characteristic>
            <characteristic name="Armor" typeId="072e-70de-6743-718e">0</characteristic>
            <characteristic name="Carry" typeId="4b5d-d41e-f864-e1ca">0</characteristic>
            <characteristic name="Detect" typeId="421f-4abd-9fb4-1907">0</characteristic>
            <characteristic name="Conceal" typeId="4a22-a228-fe30-3b73">0</characteristic>
            <characteristic name="Initiative" typeId="03c3-f653-5b80-b7ca">0</characteristic>
            <characteristic name="HTH Damage" typeId="e02e-314a-dec4-cba4">0</characteristic>
            <characteristic name="HTH To Hit" typeId="a11d-151b-a151-0cc1">0</characteristic>
          </characteristics>
        </profile>
        <profile id="0f32-5a05-3436-e939" name="Condition" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐ Suit damaged ☐ Wounded ☐ Incapacitated ☐ Killed</characteristic>
          </characteristics>
        </profile>
        <profile id="5fd2-0800-58ba-cca5" name="Field attempts" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">Revive ☐☐ Repair ☐☐☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="7a97-8be4-eb26-f3ca" name="Damaged Suit" hidden="false" targetId="70c5-09e2-7ba7-b2b1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="4899-e24a-c327-3295" name="Figures" hidden="false" targetId="57cf-9f05-e7d8-03d1" primary="true"/>
        <categoryLink id="e9e1-80d9-6417-b16d" name="Soldiers" hidden="false" targetId="95e5-b628-b158-0458" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="860f-958a-521b-5d23" name="Natural Armor" hidden="false" collective="false" import="true" defaultSelectionEntryId="none">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="c3a2-d9ce-7f6d-7315" type="min"/>
            <constraint field="selections" scope="parent" value="6" shared="true" includeChildSelections="false" id="3318-8254-6b92-eaf7" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="6b90-4a00-be17-a12a" name="Natural Armor" hidden="false" collective="false" import="true" targetId="c6a9-1bf0-2a68-6be9" type="selectionEntry"/>
          </entryLinks>
        </selectionEntryGroup>
        <selectionEntryGroup id="23a7-236b-a011-1e11" name="Breaks rule DT-2: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons" hidden="true" collective="false" import="true">
          <modifiers>
            <modifier type="set" field="hidden" value="false">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="lessThan"/>
                    <condition field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="6722-5436-6a2e-66c1" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="6722-5436-6a2e-66c1" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="atLeast"/>
                    <condition field="selections" scope="6722-5436-6a2e-66c1" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="6722-5436-6a2e-66c1" value="3" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="increment" field="56a2-a716-b260-ef56" value="1"/>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" id="56a2-a716-b260-ef56" type="min">
              <comment>Notice of the rulebook [DT-2]: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons</comment>
            </constraint>
          </constraints>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="dad6-d3f3-8e3e-5bd9" name="Ranks" hidden="false" collective="false" import="true" targetId="4fef-689d-0101-de82" type="selectionEntryGroup"/>
        <entryLink id="7d03-300f-45c2-f819" name="Armor" hidden="false" collective="false" import="true" targetId="fb66-1956-ce19-eb5e" type="selectionEntryGroup"/>
        <entryLink id="1d94-938f-4bc0-826d" name="Sidearm" hidden="false" collective="false" import="true" targetId="a9cf-cb0c-29ce-85c3" type="selectionEntryGroup"/>
        <entryLink id="7098-e610-5d9e-4769" name="Main Weapon" hidden="false" collective="false" import="true" targetId="7cde-9e70-c68a-a655" type="selectionEntryGroup"/>
        <entryLink id="b3b4-19b8-17ac-6622" name="Hand Grenades" hidden="false" collective="false" import="true" targetId="572b-975f-1955-a034" type="selectionEntryGroup"/>
        <entryLink id="b389-7d76-a7e6-719f" name="Suit Systems" hidden="false" collective="false" import="true" targetId="89c0-070e-fd97-b281" type="selectionEntryGroup"/>
        <entryLink id="57ff-611e-601a-87f1" name="Psionic Powers" hidden="false" collective="false" import="true" targetId="9ff4-5566-a6d6-61ef" type="selectionEntryGroup"/>
        <entryLink id="b91f-bd27-82db-c09c" name="Additional Equipment" hidden="false" collective="false" import="true" targetId="39e3-74e0-351d-4421" type="selectionEntryGroup"/>
        <entryLink id="b7a4-f8b4-623a-5278" name="Skills" hidden="false" collective="false" import="true" targetId="26fb-b03c-8d71-f41a" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="a924-799d-a8f7-8e33" name="Mutant" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="6571-4a15-3389-f8c9" name="Mutant" hidden="false" typeId="8db2-05c9-597d-b127" typeName="Figure">
          <modifiers>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="acac-fd69-cde1-54e9" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="true" childId="1b8c-185c-4f4a-e661" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="1b52-cb4a-3380-2b6e" value="10">
              <conditions>
                <condition field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="1b52-cb4a-3380-2b6e" value="5">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="abc0-0141-ba41-73e3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="6828-e865-9b97-b86d" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="true" childId="df8a-44ce-c34b-75fc" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="256b-97db-1ee6-9d7a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="true" childId="e278-0b8d-c3b6-04ac" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="1dae-464d-9c26-ff71" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="cc51-971f-9fbb-b0a8" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="2">
              <conditions>
                <condition field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="7d30-dd15-a220-212f" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="e68e-d558-2b52-944d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="4">
              <conditions>
                <condition field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="2ee2-dedb-6ab5-0244" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="5">
              <conditions>
                <condition field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="5c2f-3d19-5361-843c" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="7">
              <conditions>
                <condition field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="0168-06e0-f8ec-c020" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="ac50-da20-d4f2-d5f4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="true" childId="e6d2-e741-57e6-30f6" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="true" childId="cee4-ad27-6671-3fdd" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="e929-bbef-8c96-8f37" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="2a1f-0ee9-e1f3-d574" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="true" childId="de96-376a-eb29-9b62" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="b364-c53b-c4b6-7ce0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="e6fe-6a5e-946b-bca4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="true" childId="bb60-e991-70da-ccf4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="2">
              <conditions>
                <condition field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="true" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="9dad-7363-5185-1901" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="true" childId="fa1f-b7e9-1626-58c1" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="true" childId="cee4-ad27-6671-3fdd" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="true" childId="c534-5b65-e0f2-d453" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="a11d-151b-a151-0cc1" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="a11d-151b-a151-0cc1" value="1">
              <repeats>
                <repeat field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="true" childId="c534-5b65-e0f2-d453" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Move" typeId="0391-bd95-3791-f0eb">5</characteristic>
            <characteristic name="Flight" typeId="1b52-cb4a-3380-2b6e">-</characteristic>
            <characteristic name="Accuracy" typeId="fa88-f470-7d62-8a8b">0</characteristic>
            <characteristic name="Dodge" typeId="5dc7-05c6-0200-89be">0</characteristic>
            <characteristic name="Armor" typeId="072e-70de-6743-718e">0</characteristic>
            <characteristic name="Carry" typeId="4b5d-d41e-f864-e1ca">0</characteristic>
            <characteristic name="Detect" typeId="421f-4abd-9fb4-1907">0</characteristic>
            <characteristic name="Conceal" typeId="4a22-a228-fe30-3b73">0</characteristic>
            <characteristic name="Initiative" typeId="03c3-f653-5b80-b7ca">0</characteristic>
            <characteristic name="HTH Damage" typeId="e02e-314a-dec4-cba4">0</characteristic>
            <characteristic name="HTH To Hit" typeId="a11d-151b-a151-0cc1">0</characteristic>
          </characteristics>
        </profile>
        <profile id="0413-682c-3fcf-cd19" name="Condition" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐ Suit damaged ☐ Wounded ☐ Incapacitated ☐ Killed</characteristic>
          </characteristics>
        </profile>
        <profile id="8f86-a4b2-018c-27a3" name="Field attempts" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">Revive ☐☐ Repair ☐☐☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="ccc0-cd8c-5106-4721" name="Damaged Suit" hidden="false" targetId="70c5-09e2-7ba7-b2b1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="b95e-de5b-b740-0405" name="Figures" hidden="false" targetId="57cf-9f05-e7d8-03d1" primary="true"/>
        <categoryLink id="9e9a-61d1-3c03-1e08" name="Soldiers" hidden="false" targetId="95e5-b628-b158-0458" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="a022-e6ab-f38d-e430" name="Negative Rolls" hidden="false" collective="false" import="true" defaultSelectionEntryId="none">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="8c70-bc8a-eaac-b0bb" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="9761-2fb0-7470-64df" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="7665-42cd-9a25-9e98" name="Negative Rolls" hidden="false" collective="false" import="true" targetId="620d-719e-bec4-e384" type="selectionEntry"/>
          </entryLinks>
        </selectionEntryGroup>
        <selectionEntryGroup id="cbcd-4717-9985-cfd5" name="Breaks rule DT-2: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons" hidden="true" collective="false" import="true">
          <modifiers>
            <modifier type="set" field="hidden" value="false">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="lessThan"/>
                    <condition field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="a924-799d-a8f7-8e33" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="a924-799d-a8f7-8e33" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="atLeast"/>
                    <condition field="selections" scope="a924-799d-a8f7-8e33" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="a924-799d-a8f7-8e33" value="3" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="increment" field="ebf2-22b7-0c20-e7df" value="1"/>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" id="ebf2-22b7-0c20-e7df" type="min">
              <comment>Notice of the rulebook [DT-2]: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons</comment>
            </constraint>
          </constraints>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="90b3-ec70-0995-78ce" name="Ranks" hidden="false" collective="false" import="true" targetId="4fef-689d-0101-de82" type="selectionEntryGroup"/>
        <entryLink id="767f-e3de-bfdb-1128" name="Armor" hidden="false" collective="false" import="true" targetId="fb66-1956-ce19-eb5e" type="selectionEntryGroup"/>
        <entryLink id="ad6a-75d3-8b5d-9384" name="Sidearm" hidden="false" collective="false" import="true" targetId="a9cf-cb0c-29ce-85c3" type="selectionEntryGroup"/>
        <entryLink id="067b-1984-1be0-8faf" name="Main Weapon" hidden="false" collective="false" import="true" targetId="7cde-9e70-c68a-a655" type="selectionEntryGroup"/>
        <entryLink id="f797-0711-a0bd-c710" name="Hand Grenades" hidden="false" collective="false" import="true" targetId="572b-975f-1955-a034" type="selectionEntryGroup"/>
        <entryLink id="5ce8-a29e-1547-8b89" name="Suit Systems" hidden="false" collective="false" import="true" targetId="89c0-070e-fd97-b281" type="selectionEntryGroup"/>
        <entryLink id="7171-8333-4351-c833" name="Psionic Powers" hidden="false" collective="false" import="true" targetId="9ff4-5566-a6d6-61ef" type="selectionEntryGroup"/>
        <entryLink id="d052-e5c7-ad6f-8806" name="Additional Equipment" hidden="false" collective="false" import="true" targetId="39e3-74e0-351d-4421" type="selectionEntryGroup"/>
        <entryLink id="527f-ca78-dec4-e931" name="Skills" hidden="false" collective="false" import="true" targetId="26fb-b03c-8d71-f41a" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="4d68-eb5b-83b5-be2c" name="Heavy Worlder" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="0f7e-ca63-2c20-e85e" name="Heavy Worlder" hidden="false" typeId="8db2-05c9-597d-b127" typeName="Figure">
          <modifiers>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="acac-fd69-cde1-54e9" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="1b52-cb4a-3380-2b6e" value="10">
              <conditions>
                <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="1b52-cb4a-3380-2b6e" value="5">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="abc0-0141-ba41-73e3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="6828-e865-9b97-b86d" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="256b-97db-1ee6-9d7a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="1dae-464d-9c26-ff71" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="cc51-971f-9fbb-b0a8" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="2">
              <conditions>
                <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="7d30-dd15-a220-212f" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="e68e-d558-2b52-944d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="4">
              <conditions>
                <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="2ee2-dedb-6ab5-0244" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="5">
              <conditions>
                <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="5c2f-3d19-5361-843c" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="7">
              <conditions>
                <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="0168-06e0-f8ec-c020" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="ac50-da20-d4f2-d5f4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="e929-bbef-8c96-8f37" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="2a1f-0ee9-e1f3-d574" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="b364-c53b-c4b6-7ce0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="e6fe-6a5e-946b-bca4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="2">
              <conditions>
                <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="true" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="9dad-7363-5185-1901" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="a11d-151b-a151-0cc1" value="1">
              <repeats>
                <repeat field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Move" typeId="0391-bd95-3791-f0eb">4</characteristic>
            <characteristic name="Flight" typeId="1b52-cb4a-3380-2b6e">-</characteristic>
            <characteristic name="Accuracy" typeId="fa88-f470-7d62-8a8b">0</characteristic>
            <characteristic name="Dodge" typeId="5dc7-05c6-0200-89be">0</characteristic>
            <characteristic name="Armor" typeId="072e-70de-6743-718e">0</characteristic>
            <characteristic name="Carry" typeId="4b5d-d41e-f864-e1ca">1</characteristic>
            <characteristic name="Detect" typeId="421f-4abd-9fb4-1907">0</characteristic>
            <characteristic name="Conceal" typeId="4a22-a228-fe30-3b73">0</characteristic>
            <characteristic name="Initiative" typeId="03c3-f653-5b80-b7ca">0</characteristic>
            <characteristic name="HTH Damage" typeId="e02e-314a-dec4-cba4">1</characteristic>
            <characteristic name="HTH To Hit" typeId="a11d-151b-a151-0cc1">0</characteristic>
          </characteristics>
        </profile>
        <profile id="9fca-45e4-cf1b-556c" name="Condition" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐ Suit damaged ☐ Wounded ☐ Incapacitated ☐ Killed</characteristic>
          </characteristics>
        </profile>
        <profile id="c67c-2644-6522-105d" name="Field attempts" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">Revive ☐☐ Repair ☐☐☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="1989-e5a8-9cf3-2b9b" name="Damaged Suit" hidden="false" targetId="70c5-09e2-7ba7-b2b1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="051c-f1bc-f757-3390" name="Figures" hidden="false" targetId="57cf-9f05-e7d8-03d1" primary="true"/>
        <categoryLink id="8aac-9ecc-fe56-6e2c" name="Soldiers" hidden="false" targetId="95e5-b628-b158-0458" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="427d-51d2-ec17-2603" name="Breaks rule DT-2: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons" hidden="true" collective="false" import="true">
          <modifiers>
            <modifier type="set" field="hidden" value="false">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="lessThan"/>
                    <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="atLeast"/>
                    <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="4d68-eb5b-83b5-be2c" value="3" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="increment" field="d2b5-64e6-3e29-02c4" value="1"/>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" id="d2b5-64e6-3e29-02c4" type="min">
              <comment>Notice of the rulebook [DT-2]: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons</comment>
            </constraint>
          </constraints>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="2d2b-8b22-6fa6-2d4d" name="Ranks" hidden="false" collective="false" import="true" targetId="4fef-689d-0101-de82" type="selectionEntryGroup"/>
        <entryLink id="39d9-9d17-7c8c-d6e0" name="Armor" hidden="false" collective="false" import="true" targetId="fb66-1956-ce19-eb5e" type="selectionEntryGroup"/>
        <entryLink id="5357-5db5-5c1b-0420" name="Sidearm" hidden="false" collective="false" import="true" targetId="a9cf-cb0c-29ce-85c3" type="selectionEntryGroup"/>
        <entryLink id="1fae-913d-49e5-5702" name="Main Weapon" hidden="false" collective="false" import="true" targetId="7cde-9e70-c68a-a655" type="selectionEntryGroup"/>
        <entryLink id="95ce-d477-da56-a604" name="Hand Grenades" hidden="false" collective="false" import="true" targetId="572b-975f-1955-a034" type="selectionEntryGroup"/>
        <entryLink id="d34b-8767-b970-6c51" name="Suit Systems" hidden="false" collective="false" import="true" targetId="89c0-070e-fd97-b281" type="selectionEntryGroup"/>
        <entryLink id="8511-c738-f4db-6fc5" name="Psionic Powers" hidden="false" collective="false" import="true" targetId="9ff4-5566-a6d6-61ef" type="selectionEntryGroup"/>
        <entryLink id="3aa0-1998-a240-bf5e" name="Additional Equipment" hidden="false" collective="false" import="true" targetId="39e3-74e0-351d-4421" type="selectionEntryGroup"/>
        <entryLink id="35eb-d346-9830-7ac4" name="Skills" hidden="false" collective="false" import="true" targetId="8349-ce2b-d90f-cda9" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="2bb4-faaa-5277-d7b6" name="Spacer" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="aaca-cdd9-02ad-6ebc" name="Spacer" hidden="false" typeId="8db2-05c9-597d-b127" typeName="Figure">
          <modifiers>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="acac-fd69-cde1-54e9" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="1b52-cb4a-3380-2b6e" value="10">
              <conditions>
                <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="1b52-cb4a-3380-2b6e" value="5">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="abc0-0141-ba41-73e3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="6828-e865-9b97-b86d" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="256b-97db-1ee6-9d7a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="1dae-464d-9c26-ff71" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="cc51-971f-9fbb-b0a8" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="2">
              <conditions>
                <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="7d30-dd15-a220-212f" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="e68e-d558-2b52-944d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="4">
              <conditions>
                <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="2ee2-dedb-6ab5-0244" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="5">
              <conditions>
                <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="5c2f-3d19-5361-843c" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="7">
              <conditions>
                <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="0168-06e0-f8ec-c020" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="ac50-da20-d4f2-d5f4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="e929-bbef-8c96-8f37" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="2a1f-0ee9-e1f3-d574" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="b364-c53b-c4b6-7ce0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="e6fe-6a5e-946b-bca4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="2">
              <conditions>
                <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="true" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="9dad-7363-5185-1901" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="a11d-151b-a151-0cc1" value="1">
              <repeats>
                <repeat field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Move" typeId="0391-bd95-3791-f0eb">5</characteristic>
            <characteristic name="Flight" typeId="1b52-cb4a-3380-2b6e">-</characteristic>
            <characteristic name="Accuracy" typeId="fa88-f470-7d62-8a8b">1</characteristic>
            <characteristic name="Dodge" typeId="5dc7-05c6-0200-89be">0</characteristic>
            <characteristic name="Armor" typeId="072e-70de-6743-718e">0</characteristic>
            <characteristic name="Carry" typeId="4b5d-d41e-f864-e1ca">-1</characteristic>
            <characteristic name="Detect" typeId="421f-4abd-9fb4-1907">0</characteristic>
            <characteristic name="Conceal" typeId="4a22-a228-fe30-3b73">0</characteristic>
            <characteristic name="Initiative" typeId="03c3-f653-5b80-b7ca">0</characteristic>
            <characteristic name="HTH Damage" typeId="e02e-314a-dec4-cba4">-1</characteristic>
            <characteristic name="HTH To Hit" typeId="a11d-151b-a151-0cc1">0</characteristic>
          </characteristics>
        </profile>
        <profile id="e36a-3cdc-72db-7767" name="Condition" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐ Suit damaged ☐ Wounded ☐ Incapacitated ☐ Killed</characteristic>
          </characteristics>
        </profile>
        <profile id="74f7-9fb3-d9dc-c0d8" name="Field attempts" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">Revive ☐☐ Repair ☐☐☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="4799-3d9f-a4da-04e8" name="Damaged Suit" hidden="false" targetId="70c5-09e2-7ba7-b2b1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="fc7e-ce7a-c3fd-ed65" name="Figures" hidden="false" targetId="57cf-9f05-e7d8-03d1" primary="true"/>
        <categoryLink id="2e6f-8960-86a9-bc9d" name="Soldiers" hidden="false" targetId="95e5-b628-b158-0458" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="99d5-bb2f-ef6c-3b69" name="Breaks rule DT-2: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons" hidden="true" collective="false" import="true">
          <modifiers>
            <modifier type="set" field="hidden" value="false">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="lessThan"/>
                    <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="atLeast"/>
                    <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="2bb4-faaa-5277-d7b6" value="3" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="increment" field="b706-9dd5-6dc3-473d" value="1"/>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" id="b706-9dd5-6dc3-473d" type="min">
              <comment>Notice of the rulebook [DT-2]: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons</comment>
            </constraint>
          </constraints>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="bb57-3d09-a722-ef5e" name="Ranks" hidden="false" collective="false" import="true" targetId="4fef-689d-0101-de82" type="selectionEntryGroup"/>
        <entryLink id="6efa-8672-9ddc-0ff9" name="Armor" hidden="false" collective="false" import="true" targetId="fb66-1956-ce19-eb5e" type="selectionEntryGroup"/>
        <entryLink id="7fcc-7586-049f-b500" name="Sidearm" hidden="false" collective="false" import="true" targetId="a9cf-cb0c-29ce-85c3" type="selectionEntryGroup"/>
        <entryLink id="7240-39ef-934c-241e" name="Main Weapon" hidden="false" collective="false" import="true" targetId="7cde-9e70-c68a-a655" type="selectionEntryGroup"/>
        <entryLink id="c001-8a91-5727-7a2f" name="Hand Grenades" hidden="false" collective="false" import="true" targetId="572b-975f-1955-a034" type="selectionEntryGroup"/>
        <entryLink id="2e6d-bb18-e8f3-08fb" name="Suit Systems" hidden="false" collective="false" import="true" targetId="89c0-070e-fd97-b281" type="selectionEntryGroup"/>
        <entryLink id="b468-f100-78f0-9f6b" name="Psionic Powers" hidden="false" collective="false" import="true" targetId="9ff4-5566-a6d6-61ef" type="selectionEntryGroup"/>
        <entryLink id="84c3-47c7-f168-01d1" name="Additional Equipment" hidden="false" collective="false" import="true" targetId="39e3-74e0-351d-4421" type="selectionEntryGroup"/>
        <entryLink id="bca5-857d-483c-bdaf" name="Skills" hidden="false" collective="false" import="true" targetId="8349-ce2b-d90f-cda9" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="1890-ecff-c09e-c764" name="Space Dwarf" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="7ed3-66c3-ddc6-d21f" name="Space Dwarf" hidden="false" typeId="8db2-05c9-597d-b127" typeName="Figure">
          <modifiers>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="acac-fd69-cde1-54e9" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="1b52-cb4a-3380-2b6e" value="10">
              <conditions>
                <condition field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="1b52-cb4a-3380-2b6e" value="5">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="abc0-0141-ba41-73e3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="6828-e865-9b97-b86d" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="256b-97db-1ee6-9d7a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="1dae-464d-9c26-ff71" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="cc51-971f-9fbb-b0a8" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="2">
              <conditions>
                <condition field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="7d30-dd15-a220-212f" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="e68e-d558-2b52-944d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="4">
              <conditions>
                <condition field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="2ee2-dedb-6ab5-0244" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="5">
              <conditions>
                <condition field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="5c2f-3d19-5361-843c" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="7">
              <conditions>
                <condition field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="0168-06e0-f8ec-c020" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="ac50-da20-d4f2-d5f4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1"/>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="e929-bbef-8c96-8f37" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="2a1f-0ee9-e1f3-d574" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="b364-c53b-c4b6-7ce0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="e6fe-6a5e-946b-bca4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="2">
              <conditions>
                <condition field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="true" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="9dad-7363-5185-1901" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="a11d-151b-a151-0cc1" value="1">
              <repeats>
                <repeat field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Move" typeId="0391-bd95-3791-f0eb">4</characteristic>
            <characteristic name="Flight" typeId="1b52-cb4a-3380-2b6e">-</characteristic>
            <characteristic name="Accuracy" typeId="fa88-f470-7d62-8a8b">0</characteristic>
            <characteristic name="Dodge" typeId="5dc7-05c6-0200-89be">-1</characteristic>
            <characteristic name="Armor" typeId="072e-70de-6743-718e">0</characteristic>
            <characteristic name="Carry" typeId="4b5d-d41e-f864-e1ca">1</characteristic>
            <characteristic name="Detect" typeId="421f-4abd-9fb4-1907">0</characteristic>
            <characteristic name="Conceal" typeId="4a22-a228-fe30-3b73">0</characteristic>
            <characteristic name="Initiative" typeId="03c3-f653-5b80-b7ca">0</characteristic>
            <characteristic name="HTH Damage" typeId="e02e-314a-dec4-cba4">1</characteristic>
            <characteristic name="HTH To Hit" typeId="a11d-151b-a151-0cc1">0</characteristic>
          </characteristics>
        </profile>
        <profile id="c9bc-82a2-b970-6e46" name="Condition" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐ Suit damaged ☐ Wounded ☐ Incapacitated ☐ Killed</characteristic>
          </characteristics>
        </profile>
        <profile id="a55d-3a0e-6e17-20aa" name="Field attempts" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">Revive ☐☐ Repair ☐☐☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="1478-c59d-181e-f768" name="Damaged Suit" hidden="false" targetId="70c5-09e2-7ba7-b2b1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="bc18-4ee7-f79d-5d17" name="Figures" hidden="false" targetId="57cf-9f05-e7d8-03d1" primary="true"/>
        <categoryLink id="bfbd-2dd4-cf34-99ad" name="Soldiers" hidden="false" targetId="95e5-b628-b158-0458" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="9336-d3a3-89ee-b34c" name="Breaks rule DT-2: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons" hidden="true" collective="false" import="true">
          <modifiers>
            <modifier type="set" field="hidden" value="false">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="lessThan"/>
                    <condition field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="1890-ecff-c09e-c764" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="1890-ecff-c09e-c764" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="atLeast"/>
                    <condition field="selections" scope="1890-ecff-c09e-c764" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="1890-ecff-c09e-c764" value="3" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="increment" field="44cf-6d91-07ee-a746" value="1"/>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" id="44cf-6d91-07ee-a746" type="min">
              <comment>Notice of the rulebook [DT-2]: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons</comment>
            </constraint>
          </constraints>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="242c-8a23-cd9f-ae92" name="Ranks" hidden="false" collective="false" import="true" targetId="4fef-689d-0101-de82" type="selectionEntryGroup"/>
        <entryLink id="e1b3-1f11-ebb5-1e63" name="Armor" hidden="false" collective="false" import="true" targetId="fb66-1956-ce19-eb5e" type="selectionEntryGroup"/>
        <entryLink id="aa37-a818-e9a6-0b8d" name="Sidearm" hidden="false" collective="false" import="true" targetId="a9cf-cb0c-29ce-85c3" type="selectionEntryGroup"/>
        <entryLink id="9432-38f8-6b33-5faf" name="Main Weapon" hidden="false" collective="false" import="true" targetId="7cde-9e70-c68a-a655" type="selectionEntryGroup"/>
        <entryLink id="3f6c-8ee2-9db7-39f1" name="Hand Grenades" hidden="false" collective="false" import="true" targetId="572b-975f-1955-a034" type="selectionEntryGroup"/>
        <entryLink id="8477-b3e5-b847-7d28" name="Suit Systems" hidden="false" collective="false" import="true" targetId="89c0-070e-fd97-b281" type="selectionEntryGroup"/>
        <entryLink id="e85e-97c9-c146-186c" name="Psionic Powers" hidden="false" collective="false" import="true" targetId="9ff4-5566-a6d6-61ef" type="selectionEntryGroup"/>
        <entryLink id="1144-bdbb-3f5c-2f35" name="Additional Equipment" hidden="false" collective="false" import="true" targetId="39e3-74e0-351d-4421" type="selectionEntryGroup"/>
        <entryLink id="7d0c-28ac-b5ad-10f1" name="Skills" hidden="false" collective="false" import="true" targetId="8349-ce2b-d90f-cda9" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="43e4-6e67-0019-68c4" name="Space Elf" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="1dd6-75a8-6be0-777c" name="Space Elf" hidden="false" typeId="8db2-05c9-597d-b127" typeName="Figure">
          <modifiers>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="acac-fd69-cde1-54e9" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="1b52-cb4a-3380-2b6e" value="10">
              <conditions>
                <condition field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="1b52-cb4a-3380-2b6e" value="5">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="abc0-0141-ba41-73e3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="6828-e865-9b97-b86d" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="256b-97db-1ee6-9d7a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="1dae-464d-9c26-ff71" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="cc51-971f-9fbb-b0a8" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="2">
              <conditions>
                <condition field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="7d30-dd15-a220-212f" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="e68e-d558-2b52-944d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="4">
              <conditions>
                <condition field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="2ee2-dedb-6ab5-0244" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="5">
              <conditions>
                <condition field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="5c2f-3d19-5361-843c" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="7">
              <conditions>
                <condition field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="0168-06e0-f8ec-c020" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="ac50-da20-d4f2-d5f4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="e929-bbef-8c96-8f37" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="2a1f-0ee9-e1f3-d574" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="b364-c53b-c4b6-7ce0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="e6fe-6a5e-946b-bca4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="2">
              <conditions>
                <condition field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="true" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="9dad-7363-5185-1901" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="a11d-151b-a151-0cc1" value="1">
              <repeats>
                <repeat field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Move" typeId="0391-bd95-3791-f0eb">6</characteristic>
            <characteristic name="Flight" typeId="1b52-cb4a-3380-2b6e">-</characteristic>
            <characteristic name="Accuracy" typeId="fa88-f470-7d62-8a8b">0</characteristic>
            <characteristic name="Dodge" typeId="5dc7-05c6-0200-89be">1</characteristic>
            <characteristic name="Armor" typeId="072e-70de-6743-718e">0</characteristic>
            <characteristic name="Carry" typeId="4b5d-d41e-f864-e1ca">-1</characteristic>
            <characteristic name="Detect" typeId="421f-4abd-9fb4-1907">0</characteristic>
            <characteristic name="Conceal" typeId="4a22-a228-fe30-3b73">0</characteristic>
            <characteristic name="Initiative" typeId="03c3-f653-5b80-b7ca">0</characteristic>
            <characteristic name="HTH Damage" typeId="e02e-314a-dec4-cba4">-1</characteristic>
            <characteristic name="HTH To Hit" typeId="a11d-151b-a151-0cc1">0</characteristic>
          </characteristics>
        </profile>
        <profile id="dd9e-360b-519f-36d4" name="Condition" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐ Suit damaged ☐ Wounded ☐ Incapacitated ☐ Killed</characteristic>
          </characteristics>
        </profile>
        <profile id="40a5-59bf-e32f-845e" name="Field attempts" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">Revive ☐☐ Repair ☐☐☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="1742-4159-1501-ba79" name="Damaged Suit" hidden="false" targetId="70c5-09e2-7ba7-b2b1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="0581-2b7e-b77e-42af" name="Figures" hidden="false" targetId="57cf-9f05-e7d8-03d1" primary="true"/>
        <categoryLink id="0cd5-d119-446e-7cf3" name="Soldiers" hidden="false" targetId="95e5-b628-b158-0458" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="01f7-539b-4990-408c" name="Breaks rule DT-2: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons" hidden="true" collective="false" import="true">
          <modifiers>
            <modifier type="set" field="hidden" value="false">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="lessThan"/>
                    <condition field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="43e4-6e67-0019-68c4" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="43e4-6e67-0019-68c4" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="atLeast"/>
                    <condition field="selections" scope="43e4-6e67-0019-68c4" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="43e4-6e67-0019-68c4" value="3" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="increment" field="e4c0-e958-1dc7-070f" value="1"/>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" id="e4c0-e958-1dc7-070f" type="min">
              <comment>Notice of the rulebook [DT-2]: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons</comment>
            </constraint>
          </constraints>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="6c8b-d3ad-2a67-e37b" name="Ranks" hidden="false" collective="false" import="true" targetId="4fef-689d-0101-de82" type="selectionEntryGroup"/>
        <entryLink id="6ec5-09ed-2965-1611" name="Armor" hidden="false" collective="false" import="true" targetId="fb66-1956-ce19-eb5e" type="selectionEntryGroup"/>
        <entryLink id="1a81-5388-d5e2-1e12" name="Sidearm" hidden="false" collective="false" import="true" targetId="a9cf-cb0c-29ce-85c3" type="selectionEntryGroup"/>
        <entryLink id="62ef-c507-ac69-27ab" name="Main Weapon" hidden="false" collective="false" import="true" targetId="7cde-9e70-c68a-a655" type="selectionEntryGroup"/>
        <entryLink id="5865-2097-f694-c8a6" name="Hand Grenades" hidden="false" collective="false" import="true" targetId="572b-975f-1955-a034" type="selectionEntryGroup"/>
        <entryLink id="ad1d-b5e7-70da-ab3c" name="Suit Systems" hidden="false" collective="false" import="true" targetId="89c0-070e-fd97-b281" type="selectionEntryGroup"/>
        <entryLink id="a3ac-965f-1eea-d5d2" name="Psionic Powers" hidden="false" collective="false" import="true" targetId="9ff4-5566-a6d6-61ef" type="selectionEntryGroup"/>
        <entryLink id="30dc-a6af-7d17-60f2" name="Additional Equipment" hidden="false" collective="false" import="true" targetId="39e3-74e0-351d-4421" type="selectionEntryGroup"/>
        <entryLink id="c590-4856-25c7-aead" name="Skills" hidden="false" collective="false" import="true" targetId="8349-ce2b-d90f-cda9" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="b6d5-51fb-6d86-a513" name="Space Orc" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="133f-d8d5-de4e-e6e7" name="Space Orc" hidden="false" typeId="8db2-05c9-597d-b127" typeName="Figure">
          <modifiers>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="0391-bd95-3791-f0eb" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="acac-fd69-cde1-54e9" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="1b52-cb4a-3380-2b6e" value="10">
              <conditions>
                <condition field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="1b52-cb4a-3380-2b6e" value="5">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="abc0-0141-ba41-73e3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fa88-f470-7d62-8a8b" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="6828-e865-9b97-b86d" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="25e6-ffc0-7ace-cfc2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="5aa3-9b4a-0b9d-449b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="5dc7-05c6-0200-89be" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="256b-97db-1ee6-9d7a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="5dc7-05c6-0200-89be" value="1">
              <conditions>
                <condition field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="d8fd-618b-8b6a-b2d6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="1dae-464d-9c26-ff71" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="1">
              <conditions>
                <condition field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="cc51-971f-9fbb-b0a8" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="2">
              <conditions>
                <condition field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="7d30-dd15-a220-212f" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="e68e-d558-2b52-944d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="3">
              <conditions>
                <condition field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="0e83-8f52-32eb-1a0e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="4">
              <conditions>
                <condition field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="2ee2-dedb-6ab5-0244" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="5">
              <conditions>
                <condition field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="5c2f-3d19-5361-843c" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="072e-70de-6743-718e" value="7">
              <conditions>
                <condition field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="11e6-fb3a-ad26-3edf" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="0168-06e0-f8ec-c020" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="072e-70de-6743-718e" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="ac50-da20-d4f2-d5f4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4b5d-d41e-f864-e1ca" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="e929-bbef-8c96-8f37" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="421f-4abd-9fb4-1907" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="2a1f-0ee9-e1f3-d574" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="b364-c53b-c4b6-7ce0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4a22-a228-fe30-3b73" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="e6fe-6a5e-946b-bca4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="4a22-a228-fe30-3b73" value="2">
              <conditions>
                <condition field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="true" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="03c3-f653-5b80-b7ca" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="9dad-7363-5185-1901" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e02e-314a-dec4-cba4" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="a11d-151b-a151-0cc1" value="1">
              <repeats>
                <repeat field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="6153-10ca-59f9-992c" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Move" typeId="0391-bd95-3791-f0eb">5</characteristic>
            <characteristic name="Flight" typeId="1b52-cb4a-3380-2b6e">-</characteristic>
            <characteristic name="Accuracy" typeId="fa88-f470-7d62-8a8b">0</characteristic>
            <characteristic name="Dodge" typeId="5dc7-05c6-0200-89be">0</characteristic>
            <characteristic name="Armor" typeId="072e-70de-6743-718e">0</characteristic>
            <characteristic name="Carry" typeId="4b5d-d41e-f864-e1ca">1</characteristic>
            <characteristic name="Detect" typeId="421f-4abd-9fb4-1907">0</characteristic>
            <characteristic name="Conceal" typeId="4a22-a228-fe30-3b73">0</characteristic>
            <characteristic name="Initiative" typeId="03c3-f653-5b80-b7ca">-1</characteristic>
            <characteristic name="HTH Damage" typeId="e02e-314a-dec4-cba4">1</characteristic>
            <characteristic name="HTH To Hit" typeId="a11d-151b-a151-0cc1">0</characteristic>
          </characteristics>
        </profile>
        <profile id="a2a1-eae4-9826-300f" name="Condition" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐ Suit damaged ☐ Wounded ☐ Incapacitated ☐ Killed</characteristic>
          </characteristics>
        </profile>
        <profile id="1115-4106-14ba-4e65" name="Field attempts" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">Revive ☐☐ Repair ☐☐☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="2b3b-847b-9503-5571" name="Damaged Suit" hidden="false" targetId="70c5-09e2-7ba7-b2b1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="fe36-047b-7d8e-b07f" name="Figures" hidden="false" targetId="57cf-9f05-e7d8-03d1" primary="true"/>
        <categoryLink id="fd54-a5ec-9302-8ac3" name="Soldiers" hidden="false" targetId="95e5-b628-b158-0458" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="1159-a097-1181-a6b2" name="Breaks rule DT-2: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons" hidden="true" collective="false" import="true">
          <modifiers>
            <modifier type="set" field="hidden" value="false">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="lessThan"/>
                    <condition field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="b6d5-51fb-6d86-a513" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="b6d5-51fb-6d86-a513" value="1" shared="true" includeChildSelections="false" childId="361d-7395-632b-e2ad" type="atLeast"/>
                    <condition field="selections" scope="b6d5-51fb-6d86-a513" value="2" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="lessThan"/>
                    <condition field="selections" scope="b6d5-51fb-6d86-a513" value="3" shared="true" includeChildSelections="false" childId="ba52-754f-d39f-e5e7" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="increment" field="df7c-9d31-6f59-ca5f" value="1"/>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" id="df7c-9d31-6f59-ca5f" type="min">
              <comment>Notice of the rulebook [DT-2]: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons</comment>
            </constraint>
          </constraints>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="90b6-4b12-5237-2e6a" name="Ranks" hidden="false" collective="false" import="true" targetId="4fef-689d-0101-de82" type="selectionEntryGroup"/>
        <entryLink id="3894-7cc1-e5b9-a433" name="Armor" hidden="false" collective="false" import="true" targetId="fb66-1956-ce19-eb5e" type="selectionEntryGroup"/>
        <entryLink id="67c2-73cb-7ceb-0d04" name="Sidearm" hidden="false" collective="false" import="true" targetId="a9cf-cb0c-29ce-85c3" type="selectionEntryGroup"/>
        <entryLink id="20b9-65c2-ec67-1c63" name="Main Weapon" hidden="false" collective="false" import="true" targetId="7cde-9e70-c68a-a655" type="selectionEntryGroup"/>
        <entryLink id="a319-8753-23a3-d879" name="Hand Grenades" hidden="false" collective="false" import="true" targetId="572b-975f-1955-a034" type="selectionEntryGroup"/>
        <entryLink id="7595-33d6-968d-bf71" name="Suit Systems" hidden="false" collective="false" import="true" targetId="89c0-070e-fd97-b281" type="selectionEntryGroup"/>
        <entryLink id="adfc-aa8a-dff1-4a45" name="Psionic Powers" hidden="false" collective="false" import="true" targetId="9ff4-5566-a6d6-61ef" type="selectionEntryGroup"/>
        <entryLink id="9c51-8501-1f00-7e7c" name="Additional Equipment" hidden="false" collective="false" import="true" targetId="39e3-74e0-351d-4421" type="selectionEntryGroup"/>
        <entryLink id="6e02-d988-9f8c-f7a7" name="Skills" hidden="false" collective="false" import="true" targetId="8349-ce2b-d90f-cda9" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="114c-adb0-3794-1d14" name="Breeder" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="4905-a728-4ee8-5c64" name="Breeder" hidden="false" typeId="8db2-05c9-597d-b127" typeName="Figure">
          <characteristics>
            <characteristic name="Move" typeId="0391-bd95-3791-f0eb">10</characteristic>
            <characteristic name="Flight" typeId="1b52-cb4a-3380-2b6e">-</characteristic>
            <characteristic name="Accuracy" typeId="fa88-f470-7d62-8a8b">0</characteristic>
            <characteristic name="Dodge" typeId="5dc7-05c6-0200-89be">+2</characteristic>
            <characteristic name="Armor" typeId="072e-70de-6743-718e">+4</characteristic>
            <characteristic name="Carry" typeId="4b5d-d41e-f864-e1ca">0</characteristic>
            <characteristic name="Detect" typeId="421f-4abd-9fb4-1907">0</characteristic>
            <characteristic name="Conceal" typeId="4a22-a228-fe30-3b73">0</characteristic>
            <characteristic name="Initiative" typeId="03c3-f653-5b80-b7ca">0</characteristic>
            <characteristic name="HTH Damage" typeId="e02e-314a-dec4-cba4">+4</characteristic>
            <characteristic name="HTH To Hit" typeId="a11d-151b-a151-0cc1">+3</characteristic>
          </characteristics>
        </profile>
        <profile id="c7a8-e0bc-d2b8-5c72" name="Condition" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐ Wounded ☐ Incapacitated ☐ Killed</characteristic>
          </characteristics>
        </profile>
        <profile id="8931-b39d-7817-214c" name="Unarmed" hidden="false" typeId="54fe-690d-d5a8-026c" typeName="HTH Weapon">
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="41c7-5d20-795d-5f3b">0</characteristic>
            <characteristic name="Damage" typeId="3567-8644-53ed-0eee">0</characteristic>
            <characteristic name="Range" typeId="6018-f63d-8a7b-55d9">1</characteristic>
            <characteristic name="Parry" typeId="6cfa-8f0e-bc61-8cb3">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="08fa-a89e-7e99-ecb0" name="Aliens" hidden="false" targetId="16f3-ccf1-a68b-34cc" primary="true"/>
        <categoryLink id="6793-0ca7-c54c-a8b1" name="Figures" hidden="false" targetId="57cf-9f05-e7d8-03d1" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="ea5b-7690-bb4d-abf1" name="Tyrant" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="8adf-8792-ae60-48f6" name="Tyrant" hidden="false" typeId="8db2-05c9-597d-b127" typeName="Figure">
          <modifiers>
            <modifier type="decrement" field="0391-bd95-3791-f0eb" value="1">
              <conditions>
                <condition field="selections" scope="ea5b-7690-bb4d-abf1" value="1" shared="true" includeChildSelections="false" childId="2860-11c3-a20b-d674" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="5dc7-05c6-0200-89be" value="-1">
              <conditions>
                <condition field="selections" scope="ea5b-7690-bb4d-abf1" value="1" shared="true" includeChildSelections="false" childId="2860-11c3-a20b-d674" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="4a22-a228-fe30-3b73" value="-2">
              <conditions>
                <condition field="selections" scope="ea5b-7690-bb4d-abf1" value="1" shared="true" includeChildSelections="true" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Move" typeId="0391-bd95-3791-f0eb">7</characteristic>
            <characteristic name="Flight" typeId="1b52-cb4a-3380-2b6e">-</characteristic>
            <characteristic name="Accuracy" typeId="fa88-f470-7d62-8a8b">0</characteristic>
            <characteristic name="Dodge" typeId="5dc7-05c6-0200-89be">0</characteristic>
            <characteristic name="Armor" typeId="072e-70de-6743-718e">0</characteristic>
            <characteristic name="Carry" typeId="4b5d-d41e-f864-e1ca">0</characteristic>
            <characteristic name="Detect" typeId="421f-4abd-9fb4-1907">0</characteristic>
            <characteristic name="Conceal" typeId="4a22-a228-fe30-3b73">0</characteristic>
            <characteristic name="Initiative" typeId="03c3-f653-5b80-b7ca">0</characteristic>
            <characteristic name="HTH Damage" typeId="e02e-314a-dec4-cba4">+3</characteristic>
            <characteristic name="HTH To Hit" typeId="a11d-151b-a151-0cc1">0</characteristic>
          </characteristics>
        </profile>
        <profile id="8e16-7a80-1f6b-1262" name="Condition" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐ Wounded ☐ Incapacitated ☐ Killed</characteristic>
          </characteristics>
        </profile>
        <profile id="3743-d4ef-e90b-5398" name="Unarmed" hidden="false" typeId="54fe-690d-d5a8-026c" typeName="HTH Weapon">
          <modifiers>
            <modifier type="increment" field="41c7-5d20-795d-5f3b" value="1">
              <repeats>
                <repeat field="selections" scope="ea5b-7690-bb4d-abf1" value="1" shared="true" includeChildSelections="true" childId="f470-4be8-9d0e-7087" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="41c7-5d20-795d-5f3b" value="1">
              <repeats>
                <repeat field="selections" scope="ea5b-7690-bb4d-abf1" value="1" shared="true" includeChildSelections="true" childId="a4f6-ea1e-cca1-ddb9" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="set" field="3567-8644-53ed-0eee" value="+3">
              <conditions>
                <condition field="selections" scope="ea5b-7690-bb4d-abf1" value="1" shared="true" includeChildSelections="true" childId="b052-5250-4e80-de9b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="3567-8644-53ed-0eee" value="+1">
              <conditions>
                <condition field="selections" scope="ea5b-7690-bb4d-abf1" value="1" shared="true" includeChildSelections="true" childId="e763-351e-d8de-d6e6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="3567-8644-53ed-0eee" value="None">
              <conditions>
                <condition field="selections" scope="ea5b-7690-bb4d-abf1" value="1" shared="true" includeChildSelections="true" childId="4c01-0390-37bd-abd0" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="3567-8644-53ed-0eee" value="0">
              <conditions>
                <condition field="selections" scope="ea5b-7690-bb4d-abf1" value="1" shared="true" includeChildSelections="true" childId="b052-5250-4e80-de9b" type="atLeast"/>
                <condition field="selections" scope="ea5b-7690-bb4d-abf1" value="1" shared="true" includeChildSelections="true" childId="bb7b-9f73-67a7-8640" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="3567-8644-53ed-0eee" value="0">
              <conditions>
                <condition field="selections" scope="ea5b-7690-bb4d-abf1" value="1" shared="true" includeChildSelections="true" childId="e763-351e-d8de-d6e6" type="atLeast"/>
                <condition field="selections" scope="ea5b-7690-bb4d-abf1" value="1" shared="true" includeChildSelections="true" childId="bb7b-9f73-67a7-8640" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="3567-8644-53ed-0eee" value="0">
              <conditions>
                <condition field="selections" scope="ea5b-7690-bb4d-abf1" value="1" shared="true" includeChildSelections="true" childId="4c01-0390-37bd-abd0" type="atLeast"/>
                <condition field="selections" scope="ea5b-7690-bb4d-abf1" value="1" shared="true" includeChildSelections="true" childId="bb7b-9f73-67a7-8640" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6018-f63d-8a7b-55d9" value="0.5">
              <conditions>
                <condition field="selections" scope="ea5b-7690-bb4d-abf1" value="1" shared="true" includeChildSelections="true" childId="f470-4be8-9d0e-7087" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6018-f63d-8a7b-55d9" value="1.5">
              <conditions>
                <condition field="selections" scope="ea5b-7690-bb4d-abf1" value="1" shared="true" includeChildSelections="true" childId="6ece-05f5-20ed-ced5" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6018-f63d-8a7b-55d9" value="0.75">
              <conditions>
                <condition field="selections" scope="ea5b-7690-bb4d-abf1" value="1" shared="true" includeChildSelections="true" childId="f470-4be8-9d0e-7087" type="atLeast"/>
                <condition field="selections" scope="ea5b-7690-bb4d-abf1" value="1" shared="true" includeChildSelections="true" childId="6ece-05f5-20ed-ced5" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="41c7-5d20-795d-5f3b">0</characteristic>
            <characteristic name="Damage" typeId="3567-8644-53ed-0eee">0</characteristic>
            <characteristic name="Range" typeId="6018-f63d-8a7b-55d9">1</characteristic>
            <characteristic name="Parry" typeId="6cfa-8f0e-bc61-8cb3">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="6c3f-fc71-733b-ad68" name="Tyrant" hidden="false">
          <description>With its four arms it attacks twice a turn.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="a313-7747-5972-9330" name="Aliens" hidden="false" targetId="16f3-ccf1-a68b-34cc" primary="true"/>
        <categoryLink id="9c6a-5f3c-3148-d5d5" name="Figures" hidden="false" targetId="57cf-9f05-e7d8-03d1" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="6a29-387e-d435-86b8" name="Main Weapon" hidden="false" collective="false" import="true">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="ae34-9cdc-3348-c409" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="a34b-5501-a6e1-88e0" name="Laser Rifle" hidden="false" collective="false" import="true" targetId="7d6e-e763-ac4e-83c6" type="selectionEntry">
              <categoryLinks>
                <categoryLink id="f77b-6e69-aef2-8582" name="Main Weapon" hidden="false" targetId="ca4e-94f0-ef3b-89e4" primary="false"/>
              </categoryLinks>
            </entryLink>
            <entryLink id="80dc-f809-45a3-e5c1" name="Blaster Rifle" hidden="false" collective="false" import="true" targetId="d47f-1548-e79a-c047" type="selectionEntry">
              <categoryLinks>
                <categoryLink id="537c-8931-df09-0caf" name="Main Weapon" hidden="false" targetId="6c09-e4d3-17a4-1531" primary="false"/>
              </categoryLinks>
            </entryLink>
            <entryLink id="f1d4-cc02-d83f-bd64" name="Bolter Assault Rifle" hidden="false" collective="false" import="true" targetId="2735-f764-d53a-75ee" type="selectionEntry">
              <categoryLinks>
                <categoryLink id="bc40-2909-8c06-40f9" name="Main Weapon" hidden="false" targetId="77f4-40f1-d77f-98b9" primary="false"/>
              </categoryLinks>
            </entryLink>
            <entryLink id="e991-5fb9-f7ea-8986" name="Bolter SMG" hidden="false" collective="false" import="true" targetId="f02c-36d4-2c5b-6aeb" type="selectionEntry">
              <categoryLinks>
                <categoryLink id="8c45-23d7-725c-112b" name="Main Weapon" hidden="false" targetId="f7e4-f119-a3ef-b1b4" primary="false"/>
              </categoryLinks>
            </entryLink>
            <entryLink id="45e1-0a3f-906a-4326" name="Laser Sniper Rifle" hidden="false" collective="false" import="true" targetId="1aab-d09f-2ed1-462c" type="selectionEntry">
              <categoryLinks>
                <categoryLink id="33e9-1173-e477-4f4f" name="Main Weapon" hidden="false" targetId="d35b-690b-3a3d-b1e8" primary="false"/>
              </categoryLinks>
            </entryLink>
            <entryLink id="ef66-df61-b50b-f86f" name="Plasma Rifle" hidden="false" collective="false" import="true" targetId="dd42-b172-577f-688e" type="selectionEntry">
              <categoryLinks>
                <categoryLink id="b782-ecf8-6c72-e65f" name="Main Weapon" hidden="false" targetId="49cc-09cf-2e81-83f4" primary="false"/>
              </categoryLinks>
            </entryLink>
            <entryLink id="157e-2e7f-8825-aea2" name="Bolter Squad Gun" hidden="false" collective="false" import="true" targetId="2860-11c3-a20b-d674" type="selectionEntry">
              <categoryLinks>
                <categoryLink id="d6a8-437f-f90f-b5ae" name="Main Weapon" hidden="false" targetId="eb2c-a6d4-43de-2d1a" primary="false"/>
              </categoryLinks>
            </entryLink>
            <entryLink id="7395-070b-64f2-35a0" name="Grenade Launcher" hidden="false" collective="false" import="true" targetId="8ee6-4841-dc49-29aa" type="selectionEntry">
              <categoryLinks>
                <categoryLink id="fac7-b9d3-57cf-c5b9" name="Main Weapon" hidden="false" targetId="d0ab-a4df-b94d-4ad7" primary="false"/>
              </categoryLinks>
            </entryLink>
            <entryLink id="7345-79bc-fbba-74e0" name="Star Caster" hidden="false" collective="false" import="true" targetId="1336-af42-6a91-adb9" type="selectionEntry">
              <categoryLinks>
                <categoryLink id="b718-1ff4-ba3d-47e5" name="Main Weapon" hidden="false" targetId="273a-a9ec-9b0b-bc60" primary="false"/>
              </categoryLinks>
            </entryLink>
            <entryLink id="8b8c-6b0c-b72b-3221" name="Flamer" hidden="false" collective="false" import="true" targetId="64aa-2613-6c40-9d8e" type="selectionEntry">
              <categoryLinks>
                <categoryLink id="b25a-12d5-847a-a5ee" name="Main Weapon" hidden="false" targetId="e93d-08b9-e559-6690" primary="false"/>
              </categoryLinks>
            </entryLink>
            <entryLink id="64e5-df10-72d5-83ae" name="Gauss Rifle" hidden="false" collective="false" import="true" targetId="321a-1a1b-1110-32b8" type="selectionEntry">
              <categoryLinks>
                <categoryLink id="c273-aa05-0a8a-999b" name="Main Weapon" hidden="false" targetId="fd91-2f02-712a-37ce" primary="false"/>
              </categoryLinks>
            </entryLink>
          </entryLinks>
        </selectionEntryGroup>
      </selectionEntryGroups>
    </selectionEntry>
    <selectionEntry id="abc1-9e5a-8192-7083" name="Hover Cycle" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="9216-6cc1-238c-837b" name="Hover Cycle" hidden="false" typeId="fb2f-78d9-44df-6445" typeName="Vehicle">
          <characteristics>
            <characteristic name="Move" typeId="7e70-7b48-a8ed-d195">25</characteristic>
            <characteristic name="Armor" typeId="cbda-77fd-8a0e-d3c8">-</characteristic>
            <characteristic name="Crew" typeId="3372-6960-2b2e-a3cd">1</characteristic>
            <characteristic name="Passengers" typeId="fd27-cad3-6549-3d2c">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="af75-df6d-bdef-a746" name="Exposed Rider" hidden="false" targetId="f642-2dc5-b7fe-a7a0" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="cc6f-2582-9e61-5011" name="Vehicles" hidden="false" targetId="1acb-1e46-7045-11c6" primary="true"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="7931-2c81-9f55-86c4" name="Ground Bike" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="a10a-a283-360d-57d1" name="Ground Bike" hidden="false" typeId="fb2f-78d9-44df-6445" typeName="Vehicle">
          <characteristics>
            <characteristic name="Move" typeId="7e70-7b48-a8ed-d195">15</characteristic>
            <characteristic name="Armor" typeId="cbda-77fd-8a0e-d3c8">-</characteristic>
            <characteristic name="Crew" typeId="3372-6960-2b2e-a3cd">1</characteristic>
            <characteristic name="Passengers" typeId="fd27-cad3-6549-3d2c">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="22ab-2cfc-e2da-8fdd" name="Exposed Rider" hidden="false" targetId="f642-2dc5-b7fe-a7a0" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="15e9-4ccf-2936-f839" name="Vehicles" hidden="false" targetId="1acb-1e46-7045-11c6" primary="true"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="3468-ee6a-c845-0dde" name="Hover Pod" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="b0b9-9eff-992f-49b8" name="Hover Pod" hidden="false" typeId="fb2f-78d9-44df-6445" typeName="Vehicle">
          <characteristics>
            <characteristic name="Move" typeId="7e70-7b48-a8ed-d195">20</characteristic>
            <characteristic name="Armor" typeId="cbda-77fd-8a0e-d3c8">-</characteristic>
            <characteristic name="Crew" typeId="3372-6960-2b2e-a3cd">1</characteristic>
            <characteristic name="Passengers" typeId="fd27-cad3-6549-3d2c">1</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="f79f-fa8f-2c8c-49f5" name="Unprotected" hidden="false" targetId="cda0-dd49-5f47-19a5" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="8631-b755-b0c5-0799" name="Vehicles" hidden="false" targetId="1acb-1e46-7045-11c6" primary="true"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="cb4d-90e6-a31a-e73d" name="Heavy Weapons" hidden="false" collective="false" import="true" targetId="11b4-6f52-e9d1-245e" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="87f1-930c-1fed-6171" name="Trike" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="883b-5ee1-b03d-0d81" name="Trike" hidden="false" typeId="fb2f-78d9-44df-6445" typeName="Vehicle">
          <characteristics>
            <characteristic name="Move" typeId="7e70-7b48-a8ed-d195">20</characteristic>
            <characteristic name="Armor" typeId="cbda-77fd-8a0e-d3c8">-</characteristic>
            <characteristic name="Crew" typeId="3372-6960-2b2e-a3cd">1</characteristic>
            <characteristic name="Passengers" typeId="fd27-cad3-6549-3d2c">1</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="5ca4-bbe1-c505-1360" name="Unprotected" hidden="false" targetId="cda0-dd49-5f47-19a5" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="d722-edcb-ea1d-faba" name="Vehicles" hidden="false" targetId="1acb-1e46-7045-11c6" primary="true"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="09f9-c2ef-c0a1-a182" name="Heavy Weapons" hidden="false" collective="false" import="true" targetId="11b4-6f52-e9d1-245e" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="9c09-d8a1-e519-5b37" name="LAV" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="2a61-5dc0-98cb-d89c" name="LAV" hidden="false" typeId="fb2f-78d9-44df-6445" typeName="Vehicle">
          <characteristics>
            <characteristic name="Move" typeId="7e70-7b48-a8ed-d195">12</characteristic>
            <characteristic name="Armor" typeId="cbda-77fd-8a0e-d3c8">+6</characteristic>
            <characteristic name="Crew" typeId="3372-6960-2b2e-a3cd">2</characteristic>
            <characteristic name="Passengers" typeId="fd27-cad3-6549-3d2c">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="fcda-81e3-0ffa-b2b6" name="Vehicles" hidden="false" targetId="1acb-1e46-7045-11c6" primary="true"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="580d-dcf2-f2b4-384e" name="Heavy Weapons" hidden="false" collective="false" import="true">
          <constraints>
            <constraint field="selections" scope="parent" value="2" shared="true" includeChildSelections="false" id="ba54-4578-0fa0-64b1" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="0886-4853-c890-19bd" name="Continuous Wave Lasgun" hidden="false" collective="false" import="true" targetId="471c-10d1-cb6a-3230" type="selectionEntry"/>
            <entryLink id="df45-fa2c-99a3-fdc8" name="Missile Launcher" hidden="false" collective="false" import="true" targetId="f48c-7f5e-3d20-957b" type="selectionEntry"/>
            <entryLink id="f561-c54f-2b78-dc5b" name="Grenade Mortar" hidden="false" collective="false" import="true" targetId="27b5-dcbe-e7e5-f3a8" type="selectionEntry"/>
            <entryLink id="7e94-3e1d-34c2-ed85" name="Rail Gun" hidden="false" collective="false" import="true" targetId="e025-d629-ecfd-9c84" type="selectionEntry"/>
            <entryLink id="1d64-f734-4aa1-2233" name="Plasma Generator" hidden="false" collective="false" import="true" targetId="93b9-786e-faf4-bdf4" type="selectionEntry"/>
            <entryLink id="da6b-c1dc-99d9-280a" name="Flame Thrower" hidden="false" collective="false" import="true" targetId="b2e4-6efd-2925-5fd3" type="selectionEntry"/>
            <entryLink id="68d8-80d8-ee58-38d6" name="Gatling Laser" hidden="false" collective="false" import="true" targetId="5281-ee04-9144-4a29" type="selectionEntry"/>
            <entryLink id="800b-f04a-2cc3-c559" name="Chain Gun" hidden="false" collective="false" import="true" targetId="2767-b871-4694-7d8b" type="selectionEntry"/>
            <entryLink id="0aa4-5254-9c81-77df" name="Gauss Cannon" hidden="false" collective="false" import="true" targetId="df8c-7da1-2d2e-ef44" type="selectionEntry"/>
            <entryLink id="d5fe-f534-47e7-6344" name="Blaster Cannon" hidden="false" collective="false" import="true" targetId="5954-3948-b426-6aa5" type="selectionEntry"/>
            <entryLink id="46bf-60eb-d5a7-7745" name="Sonic Disrupter" hidden="false" collective="false" import="true" targetId="fb9a-fee3-853c-1ac5" type="selectionEntry"/>
          </entryLinks>
        </selectionEntryGroup>
      </selectionEntryGroups>
    </selectionEntry>
    <selectionEntry id="bae3-b8ba-dd3e-a854" name="APC" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="913c-d939-0e64-12a6" name="APC" hidden="false" typeId="fb2f-78d9-44df-6445" typeName="Vehicle">
          <characteristics>
            <characteristic name="Move" typeId="7e70-7b48-a8ed-d195">10</characteristic>
            <characteristic name="Armor" typeId="cbda-77fd-8a0e-d3c8">+8</characteristic>
            <characteristic name="Crew" typeId="3372-6960-2b2e-a3cd">1</characteristic>
            <characteristic name="Passengers" typeId="fd27-cad3-6549-3d2c">7</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="85a2-02cd-29fd-0c23" name="APC" hidden="false">
          <description>Its turret mounts the weapons as two pairs.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="d14e-837d-3048-cf30" name="Vehicles" hidden="false" targetId="1acb-1e46-7045-11c6" primary="true"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="fae2-a3bf-7895-f03f" name="Heavy Weapons" hidden="false" collective="false" import="true">
          <constraints>
            <constraint field="selections" scope="parent" value="4" shared="true" includeChildSelections="false" id="5d2b-7988-3902-65e3" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="fcc8-9048-3825-c7aa" name="Continuous Wave Lasgun" hidden="false" collective="false" import="true" targetId="471c-10d1-cb6a-3230" type="selectionEntry"/>
            <entryLink id="8dcb-0199-caad-4c8b" name="Missile Launcher" hidden="false" collective="false" import="true" targetId="f48c-7f5e-3d20-957b" type="selectionEntry"/>
            <entryLink id="d8a3-5935-67e7-995f" name="Grenade Mortar" hidden="false" collective="false" import="true" targetId="27b5-dcbe-e7e5-f3a8" type="selectionEntry"/>
            <entryLink id="286b-e48e-7132-116e" name="Rail Gun" hidden="false" collective="false" import="true" targetId="e025-d629-ecfd-9c84" type="selectionEntry"/>
            <entryLink id="63d5-fd80-04e2-6fac" name="Plasma Generator" hidden="false" collective="false" import="true" targetId="93b9-786e-faf4-bdf4" type="selectionEntry"/>
            <entryLink id="f27b-8821-ee8b-74f0" name="Flame Thrower" hidden="false" collective="false" import="true" targetId="b2e4-6efd-2925-5fd3" type="selectionEntry"/>
            <entryLink id="bbba-0958-e562-dacf" name="Gatling Laser" hidden="false" collective="false" import="true" targetId="5281-ee04-9144-4a29" type="selectionEntry"/>
            <entryLink id="adb6-5762-d279-5b96" name="Chain Gun" hidden="false" collective="false" import="true" targetId="2767-b871-4694-7d8b" type="selectionEntry"/>
            <entryLink id="aadd-ab0c-4ec3-b1b6" name="Gauss Cannon" hidden="false" collective="false" import="true" targetId="df8c-7da1-2d2e-ef44" type="selectionEntry"/>
            <entryLink id="5cfe-76f5-9d22-16fa" name="Blaster Cannon" hidden="false" collective="false" import="true" targetId="5954-3948-b426-6aa5" type="selectionEntry"/>
            <entryLink id="69db-78ba-f77c-0b97" name="Sonic Disrupter" hidden="false" collective="false" import="true" targetId="fb9a-fee3-853c-1ac5" type="selectionEntry"/>
          </entryLinks>
        </selectionEntryGroup>
      </selectionEntryGroups>
    </selectionEntry>
    <selectionEntry id="9c9c-3eec-7adf-c52c" name="Raider" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="1b66-2eea-cebc-e862" name="Raider" hidden="false" typeId="fb2f-78d9-44df-6445" typeName="Vehicle">
          <characteristics>
            <characteristic name="Move" typeId="7e70-7b48-a8ed-d195">10</characteristic>
            <characteristic name="Armor" typeId="cbda-77fd-8a0e-d3c8">-</characteristic>
            <characteristic name="Crew" typeId="3372-6960-2b2e-a3cd">2</characteristic>
            <characteristic name="Passengers" typeId="fd27-cad3-6549-3d2c">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="cf97-3bad-3b7e-8135" name="Vehicles" hidden="false" targetId="1acb-1e46-7045-11c6" primary="true"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="ab3e-d1eb-80a3-a5fd" name="Heavy Weapons" hidden="false" collective="false" import="true">
          <constraints>
            <constraint field="selections" scope="parent" value="5" shared="true" includeChildSelections="false" id="4f4f-017c-4423-fa2b" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="49cb-3aba-99cf-0b7e" name="Continuous Wave Lasgun" hidden="false" collective="false" import="true" targetId="471c-10d1-cb6a-3230" type="selectionEntry"/>
            <entryLink id="0a9e-572b-f0d8-d389" name="Missile Launcher" hidden="false" collective="false" import="true" targetId="f48c-7f5e-3d20-957b" type="selectionEntry"/>
            <entryLink id="35d6-7e35-b1a5-eff6" name="Grenade Mortar" hidden="false" collective="false" import="true" targetId="27b5-dcbe-e7e5-f3a8" type="selectionEntry"/>
            <entryLink id="b6de-3b84-8255-2951" name="Rail Gun" hidden="false" collective="false" import="true" targetId="e025-d629-ecfd-9c84" type="selectionEntry"/>
            <entryLink id="67aa-823b-8123-d747" name="Plasma Generator" hidden="false" collective="false" import="true" targetId="93b9-786e-faf4-bdf4" type="selectionEntry"/>
            <entryLink id="dc87-d496-a431-87d4" name="Flame Thrower" hidden="false" collective="false" import="true" targetId="b2e4-6efd-2925-5fd3" type="selectionEntry"/>
            <entryLink id="3826-28a7-95c1-dd15" name="Gatling Laser" hidden="false" collective="false" import="true" targetId="5281-ee04-9144-4a29" type="selectionEntry"/>
            <entryLink id="1256-0f5b-0922-34a1" name="Chain Gun" hidden="false" collective="false" import="true" targetId="2767-b871-4694-7d8b" type="selectionEntry"/>
            <entryLink id="326e-d2d4-b3b1-ae40" name="Gauss Cannon" hidden="false" collective="false" import="true" targetId="df8c-7da1-2d2e-ef44" type="selectionEntry"/>
            <entryLink id="d7dd-f8ac-f102-3059" name="Blaster Cannon" hidden="false" collective="false" import="true" targetId="5954-3948-b426-6aa5" type="selectionEntry"/>
            <entryLink id="c8c5-e6b5-17e4-afa6" name="Sonic Disrupter" hidden="false" collective="false" import="true" targetId="fb9a-fee3-853c-1ac5" type="selectionEntry"/>
          </entryLinks>
        </selectionEntryGroup>
      </selectionEntryGroups>
    </selectionEntry>
    <selectionEntry id="111d-72d5-65ee-0ccb" name="Medium Tank" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="1ccc-6c3a-7088-37d7" name="Medium Tank" hidden="false" typeId="fb2f-78d9-44df-6445" typeName="Vehicle">
          <characteristics>
            <characteristic name="Move" typeId="7e70-7b48-a8ed-d195">10</characteristic>
            <characteristic name="Armor" typeId="cbda-77fd-8a0e-d3c8">+8</characteristic>
            <characteristic name="Crew" typeId="3372-6960-2b2e-a3cd">3</characteristic>
            <characteristic name="Passengers" typeId="fd27-cad3-6549-3d2c">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="66b5-8dba-695d-4658" name="Vehicles" hidden="false" targetId="1acb-1e46-7045-11c6" primary="true"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="994f-02cf-0087-11f3" name="Heavy Weapons" hidden="false" collective="false" import="true">
          <constraints>
            <constraint field="selections" scope="parent" value="3" shared="true" includeChildSelections="false" id="872b-0676-8478-1c2b" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="0a7e-f954-d3c9-563c" name="Continuous Wave Lasgun" hidden="false" collective="false" import="true" targetId="471c-10d1-cb6a-3230" type="selectionEntry"/>
            <entryLink id="7e21-efde-8b92-81bf" name="Missile Launcher" hidden="false" collective="false" import="true" targetId="f48c-7f5e-3d20-957b" type="selectionEntry"/>
            <entryLink id="5345-2281-1c75-16e4" name="Grenade Mortar" hidden="false" collective="false" import="true" targetId="27b5-dcbe-e7e5-f3a8" type="selectionEntry"/>
            <entryLink id="4a02-5cea-0760-8bc2" name="Rail Gun" hidden="false" collective="false" import="true" targetId="e025-d629-ecfd-9c84" type="selectionEntry"/>
            <entryLink id="95d5-0425-b40b-7b3a" name="Plasma Generator" hidden="false" collective="false" import="true" targetId="93b9-786e-faf4-bdf4" type="selectionEntry"/>
            <entryLink id="ea1b-60b3-6faf-2690" name="Flame Thrower" hidden="false" collective="false" import="true" targetId="b2e4-6efd-2925-5fd3" type="selectionEntry"/>
            <entryLink id="f2f1-9f02-7768-16af" name="Gatling Laser" hidden="false" collective="false" import="true" targetId="5281-ee04-9144-4a29" type="selectionEntry"/>
            <entryLink id="afbf-af38-5097-c6b4" name="Chain Gun" hidden="false" collective="false" import="true" targetId="2767-b871-4694-7d8b" type="selectionEntry"/>
            <entryLink id="590a-d16b-ad82-e916" name="Gauss Cannon" hidden="false" collective="false" import="true" targetId="df8c-7da1-2d2e-ef44" type="selectionEntry"/>
            <entryLink id="2733-0ce2-b2ce-c782" name="Blaster Cannon" hidden="false" collective="false" import="true" targetId="5954-3948-b426-6aa5" type="selectionEntry"/>
            <entryLink id="3a61-1912-bfc8-82a1" name="Sonic Disrupter" hidden="false" collective="false" import="true" targetId="fb9a-fee3-853c-1ac5" type="selectionEntry"/>
          </entryLinks>
        </selectionEntryGroup>
        <selectionEntryGroup id="5a6d-6212-760a-226e" name="Large Weapons" hidden="false" collective="false" import="true">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="da11-8edf-1c0d-fbd5" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="5bc5-e441-3f2e-a6c7" name="Missile Racks" hidden="false" collective="false" import="true" targetId="25c5-0d1a-dc64-c7ed" type="selectionEntry"/>
            <entryLink id="97ff-40b2-24a2-7cb6" name="Magnetic Autocannon" hidden="false" collective="false" import="true" targetId="40f4-5060-871a-e617" type="selectionEntry"/>
            <entryLink id="8c08-efab-0447-a829" name="Particle Accelerator" hidden="false" collective="false" import="true" targetId="d11f-64f4-2df6-426f" type="selectionEntry"/>
            <entryLink id="ff9f-55b7-261a-8fc8" name="Plasma Projector" hidden="false" collective="false" import="true" targetId="31b5-f4d0-b5e0-1391" type="selectionEntry"/>
            <entryLink id="914a-7768-2598-2ed8" name="High Energy Laser" hidden="false" collective="false" import="true" targetId="e79a-0de4-eb38-8806" type="selectionEntry"/>
            <entryLink id="14e3-8cd2-d1e9-4503" name="Gaussian Field Emitter" hidden="false" collective="false" import="true" targetId="3a1f-7233-8c68-ec88" type="selectionEntry"/>
          </entryLinks>
        </selectionEntryGroup>
      </selectionEntryGroups>
    </selectionEntry>
    <selectionEntry id="1f13-04c2-c711-9f54" name="Main Battle Tank" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="4199-5f8b-9abb-fcdb" name="Main Battle Tank" hidden="false" typeId="fb2f-78d9-44df-6445" typeName="Vehicle">
          <characteristics>
            <characteristic name="Move" typeId="7e70-7b48-a8ed-d195">8</characteristic>
            <characteristic name="Armor" typeId="cbda-77fd-8a0e-d3c8">+10</characteristic>
            <characteristic name="Crew" typeId="3372-6960-2b2e-a3cd">4</characteristic>
            <characteristic name="Passengers" typeId="fd27-cad3-6549-3d2c">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="80d5-c468-f632-9c7c" name="Vehicles" hidden="false" targetId="1acb-1e46-7045-11c6" primary="true"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="9ba9-65f4-3ac0-b5d4" name="Heavy Weapons" hidden="false" collective="false" import="true">
          <constraints>
            <constraint field="selections" scope="parent" value="4" shared="true" includeChildSelections="false" id="cb21-22b8-0ee1-0104" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="703f-30a4-6ffb-2276" name="Continuous Wave Lasgun" hidden="false" collective="false" import="true" targetId="471c-10d1-cb6a-3230" type="selectionEntry"/>
            <entryLink id="64dd-49f7-db06-cc0f" name="Missile Launcher" hidden="false" collective="false" import="true" targetId="f48c-7f5e-3d20-957b" type="selectionEntry"/>
            <entryLink id="f7fb-add0-f893-b7f0" name="Grenade Mortar" hidden="false" collective="false" import="true" targetId="27b5-dcbe-e7e5-f3a8" type="selectionEntry"/>
            <entryLink id="4f07-8435-43b4-ffdf" name="Rail Gun" hidden="false" collective="false" import="true" targetId="e025-d629-ecfd-9c84" type="selectionEntry"/>
            <entryLink id="486c-55d5-8fcc-bb12" name="Plasma Generator" hidden="false" collective="false" import="true" targetId="93b9-786e-faf4-bdf4" type="selectionEntry"/>
            <entryLink id="f6dc-0ce2-e654-181b" name="Flame Thrower" hidden="false" collective="false" import="true" targetId="b2e4-6efd-2925-5fd3" type="selectionEntry"/>
            <entryLink id="7b41-0ae7-c9b3-e627" name="Gatling Laser" hidden="false" collective="false" import="true" targetId="5281-ee04-9144-4a29" type="selectionEntry"/>
            <entryLink id="a5d3-4655-a0d1-e730" name="Chain Gun" hidden="false" collective="false" import="true" targetId="2767-b871-4694-7d8b" type="selectionEntry"/>
            <entryLink id="9075-04d0-bc1f-6f74" name="Gauss Cannon" hidden="false" collective="false" import="true" targetId="df8c-7da1-2d2e-ef44" type="selectionEntry"/>
            <entryLink id="01fd-3ae7-351f-2780" name="Blaster Cannon" hidden="false" collective="false" import="true" targetId="5954-3948-b426-6aa5" type="selectionEntry"/>
            <entryLink id="1fff-6661-dd07-2cc0" name="Sonic Disrupter" hidden="false" collective="false" import="true" targetId="fb9a-fee3-853c-1ac5" type="selectionEntry"/>
          </entryLinks>
        </selectionEntryGroup>
        <selectionEntryGroup id="cb4b-98d7-2262-aa7b" name="Large Weapons" hidden="false" collective="false" import="true">
          <constraints>
            <constraint field="selections" scope="parent" value="2" shared="true" includeChildSelections="false" id="6417-bd9b-1f9f-c846" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="7acf-df95-2d5b-324f" name="Missile Racks" hidden="false" collective="false" import="true" targetId="25c5-0d1a-dc64-c7ed" type="selectionEntry"/>
            <entryLink id="6f32-86be-f65c-194b" name="Magnetic Autocannon" hidden="false" collective="false" import="true" targetId="40f4-5060-871a-e617" type="selectionEntry"/>
            <entryLink id="15c5-7803-5134-721c" name="Particle Accelerator" hidden="false" collective="false" import="true" targetId="d11f-64f4-2df6-426f" type="selectionEntry"/>
            <entryLink id="fe64-dbb0-8d61-b8b4" name="Plasma Projector" hidden="false" collective="false" import="true" targetId="31b5-f4d0-b5e0-1391" type="selectionEntry"/>
            <entryLink id="cfaf-5b7e-fdc2-aa90" name="High Energy Laser" hidden="false" collective="false" import="true" targetId="e79a-0de4-eb38-8806" type="selectionEntry"/>
            <entryLink id="8aa5-3054-9622-c7a3" name="Gaussian Field Emitter" hidden="false" collective="false" import="true" targetId="3a1f-7233-8c68-ec88" type="selectionEntry"/>
          </entryLinks>
        </selectionEntryGroup>
      </selectionEntryGroups>
    </selectionEntry>
    <selectionEntry id="c27d-f51c-0126-5525" name="Battle Walker" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="e3d1-6f46-1ee3-993b" name="Battle Walker" hidden="false" typeId="fb2f-78d9-44df-6445" typeName="Vehicle">
          <modifiers>
            <modifier type="increment" field="7e70-7b48-a8ed-d195" value="1">
              <repeats>
                <repeat field="selections" scope="c27d-f51c-0126-5525" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="7e70-7b48-a8ed-d195" value="1">
              <repeats>
                <repeat field="selections" scope="c27d-f51c-0126-5525" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="7e70-7b48-a8ed-d195" value="1">
              <repeats>
                <repeat field="selections" scope="c27d-f51c-0126-5525" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="cbda-77fd-8a0e-d3c8" value="1">
              <repeats>
                <repeat field="selections" scope="c27d-f51c-0126-5525" value="1" shared="true" includeChildSelections="false" childId="0168-06e0-f8ec-c020" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="cbda-77fd-8a0e-d3c8" value="1">
              <repeats>
                <repeat field="selections" scope="c27d-f51c-0126-5525" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Move" typeId="7e70-7b48-a8ed-d195">12</characteristic>
            <characteristic name="Armor" typeId="cbda-77fd-8a0e-d3c8">9</characteristic>
            <characteristic name="Crew" typeId="3372-6960-2b2e-a3cd">1</characteristic>
            <characteristic name="Passengers" typeId="fd27-cad3-6549-3d2c">0</characteristic>
          </characteristics>
        </profile>
        <profile id="ccc0-2015-ce24-a6bc" name="Battle Walker" hidden="false" typeId="0515-7d6b-0a8b-d0e8" typeName="Systems">
          <modifiers>
            <modifier type="set" field="5532-4dc0-7279-a93c" value="10">
              <conditions>
                <condition field="selections" scope="c27d-f51c-0126-5525" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="5532-4dc0-7279-a93c" value="5">
              <repeats>
                <repeat field="selections" scope="c27d-f51c-0126-5525" value="1" shared="true" includeChildSelections="false" childId="3bd1-eb32-49d0-6d59" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4ab4-cf94-1786-7259" value="1">
              <repeats>
                <repeat field="selections" scope="c27d-f51c-0126-5525" value="1" shared="true" includeChildSelections="false" childId="abc0-0141-ba41-73e3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="4ab4-cf94-1786-7259" value="1">
              <repeats>
                <repeat field="selections" scope="c27d-f51c-0126-5525" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="7b56-e336-934c-b50d" value="1">
              <repeats>
                <repeat field="selections" scope="c27d-f51c-0126-5525" value="1" shared="true" includeChildSelections="false" childId="7cbc-4cbe-0e7e-68c0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="7b56-e336-934c-b50d" value="1">
              <repeats>
                <repeat field="selections" scope="c27d-f51c-0126-5525" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="7b56-e336-934c-b50d" value="1">
              <repeats>
                <repeat field="selections" scope="c27d-f51c-0126-5525" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="2f83-e1bd-d6c8-07de" value="1">
              <repeats>
                <repeat field="selections" scope="c27d-f51c-0126-5525" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="2f83-e1bd-d6c8-07de" value="1">
              <repeats>
                <repeat field="selections" scope="c27d-f51c-0126-5525" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="e4af-34fe-f51b-1f2b" value="1">
              <repeats>
                <repeat field="selections" scope="c27d-f51c-0126-5525" value="1" shared="true" includeChildSelections="false" childId="e929-bbef-8c96-8f37" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="7bf0-1c7c-0d1c-afc2" value="1">
              <repeats>
                <repeat field="selections" scope="c27d-f51c-0126-5525" value="1" shared="true" includeChildSelections="false" childId="b364-c53b-c4b6-7ce0" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="7bf0-1c7c-0d1c-afc2" value="1">
              <repeats>
                <repeat field="selections" scope="c27d-f51c-0126-5525" value="1" shared="true" includeChildSelections="false" childId="8d91-ff62-b098-21d5" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="7bf0-1c7c-0d1c-afc2" value="2">
              <conditions>
                <condition field="selections" scope="c27d-f51c-0126-5525" value="1" shared="true" includeChildSelections="true" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="fd3e-60d9-10bc-72da" value="1">
              <repeats>
                <repeat field="selections" scope="c27d-f51c-0126-5525" value="1" shared="true" includeChildSelections="false" childId="9c3e-f6ab-11d7-c410" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="fd3e-60d9-10bc-72da" value="1">
              <repeats>
                <repeat field="selections" scope="c27d-f51c-0126-5525" value="1" shared="true" includeChildSelections="false" childId="3953-5a88-ce69-0fc3" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="90ed-98cb-2645-a90f" value="1">
              <repeats>
                <repeat field="selections" scope="c27d-f51c-0126-5525" value="1" shared="true" includeChildSelections="false" childId="12e7-4205-47cf-d1af" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Flight" typeId="5532-4dc0-7279-a93c">-</characteristic>
            <characteristic name="Accuracy" typeId="4ab4-cf94-1786-7259">0</characteristic>
            <characteristic name="Dodge" typeId="7b56-e336-934c-b50d">0</characteristic>
            <characteristic name="Carry" typeId="2f83-e1bd-d6c8-07de">0</characteristic>
            <characteristic name="Detect" typeId="e4af-34fe-f51b-1f2b">0</characteristic>
            <characteristic name="Conceal" typeId="7bf0-1c7c-0d1c-afc2">0</characteristic>
            <characteristic name="Initiative" typeId="fd3e-60d9-10bc-72da">0</characteristic>
            <characteristic name="HTH Damage" typeId="90ed-98cb-2645-a90f">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="06b5-2de6-382f-47ef" name="Vehicles" hidden="false" targetId="1acb-1e46-7045-11c6" primary="true"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="e656-a74b-99e4-d5b8" name="Main Weapon" hidden="false" collective="false" import="true">
          <constraints>
            <constraint field="selections" scope="parent" value="2" shared="true" includeChildSelections="false" id="ba35-2ff9-aa97-a122" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="c605-5e4e-56c6-6934" name="Continuous Wave Lasgun" hidden="false" collective="false" import="true" targetId="471c-10d1-cb6a-3230" type="selectionEntry">
              <categoryLinks>
                <categoryLink id="5e42-c9d5-eed5-b0fe" name="Main Weapon" hidden="false" targetId="b102-b48f-a78c-aacc" primary="false"/>
              </categoryLinks>
            </entryLink>
            <entryLink id="6eba-2b43-06d5-230c" name="Missile Launcher" hidden="false" collective="false" import="true" targetId="f48c-7f5e-3d20-957b" type="selectionEntry">
              <categoryLinks>
                <categoryLink id="f70f-0535-9413-874c" name="Main Weapon" hidden="false" targetId="587c-0652-415a-0910" primary="false"/>
              </categoryLinks>
            </entryLink>
            <entryLink id="766e-6e25-49cf-c799" name="Grenade Mortar" hidden="false" collective="false" import="true" targetId="27b5-dcbe-e7e5-f3a8" type="selectionEntry">
              <categoryLinks>
                <categoryLink id="21fd-ec4d-ea2c-a7c1" name="Main Weapon" hidden="false" targetId="aec2-7c5e-be9b-e0ad" primary="false"/>
              </categoryLinks>
            </entryLink>
            <entryLink id="ec76-d21b-42cb-38c3" name="Rail Gun" hidden="false" collective="false" import="true" targetId="e025-d629-ecfd-9c84" type="selectionEntry">
              <categoryLinks>
                <categoryLink id="a297-4bae-08ba-dc39" name="Main Weapon" hidden="false" targetId="41d0-a4a7-1aa2-bb41" primary="false"/>
              </categoryLinks>
            </entryLink>
            <entryLink id="2255-9b28-cd8a-6be3" name="Plasma Generator" hidden="false" collective="false" import="true" targetId="93b9-786e-faf4-bdf4" type="selectionEntry">
              <categoryLinks>
                <categoryLink id="bd30-3079-ad0c-cdae" name="Main Weapon" hidden="false" targetId="583d-73d6-b456-e323" primary="false"/>
              </categoryLinks>
            </entryLink>
            <entryLink id="5887-2e1f-62bc-1a5d" name="Flame Thrower" hidden="false" collective="false" import="true" targetId="b2e4-6efd-2925-5fd3" type="selectionEntry">
              <categoryLinks>
                <categoryLink id="a779-e89e-3032-07cc" name="Main Weapon" hidden="false" targetId="fa3b-fdf3-a9fa-d09b" primary="false"/>
              </categoryLinks>
            </entryLink>
            <entryLink id="2fdf-e651-9b7e-7b57" name="Gatling Laser" hidden="false" collective="false" import="true" targetId="5281-ee04-9144-4a29" type="selectionEntry">
              <categoryLinks>
                <categoryLink id="e5f4-2b92-0fd9-7ab5" name="Main Weapon" hidden="false" targetId="efae-cc54-f43f-21a7" primary="false"/>
              </categoryLinks>
            </entryLink>
            <entryLink id="2c0a-42c3-a071-33f7" name="Chain Gun" hidden="false" collective="false" import="true" targetId="2767-b871-4694-7d8b" type="selectionEntry">
              <categoryLinks>
                <categoryLink id="fad5-8d61-2852-2e11" name="Main Weapon" hidden="false" targetId="6e58-6f2b-ed58-397f" primary="false"/>
              </categoryLinks>
            </entryLink>
            <entryLink id="e8f6-b8de-64b1-2e75" name="Gauss Cannon" hidden="false" collective="false" import="true" targetId="df8c-7da1-2d2e-ef44" type="selectionEntry">
              <categoryLinks>
                <categoryLink id="847e-8b67-7ee5-2d12" name="Main Weapon" hidden="false" targetId="e022-3f2e-cb52-1cca" primary="false"/>
              </categoryLinks>
            </entryLink>
            <entryLink id="dd5d-fc87-bb36-0652" name="Blaster Cannon" hidden="false" collective="false" import="true" targetId="5954-3948-b426-6aa5" type="selectionEntry">
              <categoryLinks>
                <categoryLink id="88cf-1e7f-b635-a89b" name="Main Weapon" hidden="false" targetId="ac21-e57f-f1a6-843f" primary="false"/>
              </categoryLinks>
            </entryLink>
            <entryLink id="d18b-a3fd-909d-9fae" name="Sonic Disrupter" hidden="false" collective="false" import="true" targetId="fb9a-fee3-853c-1ac5" type="selectionEntry">
              <categoryLinks>
                <categoryLink id="3e2d-d98d-7600-661e" name="Main Weapon" hidden="false" targetId="35de-6717-2f1b-2c5c" primary="false"/>
              </categoryLinks>
            </entryLink>
          </entryLinks>
        </selectionEntryGroup>
        <selectionEntryGroup id="bf5b-b6b7-d919-a86b" name="Suit Systems" hidden="false" collective="false" import="true" defaultSelectionEntryId="none">
          <constraints>
            <constraint field="selections" scope="parent" value="5" shared="true" includeChildSelections="false" id="f585-0ab4-ee95-b00c" type="min"/>
            <constraint field="selections" scope="parent" value="5" shared="true" includeChildSelections="false" id="7e76-be64-1cbc-12d2" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="368a-9495-3791-ff26" name="High Density Armor" hidden="false" collective="false" import="true" targetId="0168-06e0-f8ec-c020" type="selectionEntry"/>
            <entryLink id="09d1-04ab-4f41-1d41" name="Reflex Augmentation" hidden="false" collective="false" import="true" targetId="7cbc-4cbe-0e7e-68c0" type="selectionEntry"/>
            <entryLink id="fd1e-fad9-da84-071f" name="Jet Pack" hidden="false" collective="false" import="true" targetId="3bd1-eb32-49d0-6d59" type="selectionEntry"/>
            <entryLink id="2a02-5033-15f8-3dfe" name="Sensor Suite" hidden="false" collective="false" import="true" targetId="e929-bbef-8c96-8f37" type="selectionEntry"/>
            <entryLink id="ae60-dd92-36d9-fa62" name="Stealth Package" hidden="false" collective="false" import="true" targetId="b364-c53b-c4b6-7ce0" type="selectionEntry"/>
            <entryLink id="5a90-fa23-93b7-f058" name="Battle Computer" hidden="false" collective="false" import="true" targetId="9c3e-f6ab-11d7-c410" type="selectionEntry"/>
            <entryLink id="7e97-02c4-c40a-62d8" name="Advanced Exoskeleton" hidden="false" collective="false" import="true" targetId="12e7-4205-47cf-d1af" type="selectionEntry"/>
            <entryLink id="8261-d0df-40ba-ccb6" name="Targeting Computer" hidden="false" collective="false" import="true" targetId="abc0-0141-ba41-73e3" type="selectionEntry"/>
            <entryLink id="dc44-e118-a875-1a97" name="Built in Weapon" hidden="false" collective="false" import="true" targetId="6e44-bd4d-3c5d-2e3d" type="selectionEntry"/>
            <entryLink id="6906-53c1-ecd7-b5c4" name="Medtech Kit" hidden="false" collective="false" import="true" targetId="826e-f24c-4917-57c9" type="selectionEntry"/>
            <entryLink id="8065-6451-8337-2772" name="Ammo Reserve" hidden="false" collective="false" import="true" targetId="99c3-bef2-0a94-520d" type="selectionEntry"/>
            <entryLink id="3d65-38a9-3436-3f11" name="Engineering Module" hidden="false" collective="false" import="true" targetId="6140-2c02-fd01-5163" type="selectionEntry"/>
            <entryLink id="cd5f-5276-7c51-cdb5" name="Bionic Integration" hidden="false" collective="false" import="true" targetId="3953-5a88-ce69-0fc3" type="selectionEntry"/>
            <entryLink id="9946-5646-842c-f2b3" name="Force Field" hidden="false" collective="false" import="true" targetId="8d91-ff62-b098-21d5" type="selectionEntry"/>
            <entryLink id="31b1-b41f-5257-7859" name="Gyrostabilizers" hidden="false" collective="false" import="true" targetId="88b5-955a-b42f-84c7" type="selectionEntry"/>
            <entryLink id="06cd-0909-f497-b114" name="Command Module" hidden="false" collective="false" import="true" targetId="89bb-bfe6-d9d4-0136" type="selectionEntry"/>
            <entryLink id="08f3-a58e-ed2e-4cb7" name="Stim Injector" hidden="false" collective="false" import="true" targetId="97e8-910e-b065-9b52" type="selectionEntry"/>
            <entryLink id="3c48-09c1-5f84-b7a9" name="Scientific Sampler" hidden="false" collective="false" import="true" targetId="f0e9-c4fb-e689-5191" type="selectionEntry"/>
            <entryLink id="7053-c75f-800a-4a14" name="Power Amplifier" hidden="false" collective="false" import="true" targetId="1702-6180-a97d-8abf" type="selectionEntry"/>
          </entryLinks>
        </selectionEntryGroup>
      </selectionEntryGroups>
    </selectionEntry>
    <selectionEntry id="3b99-fa8c-0a32-063c" name="Crawler" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="6394-19d6-360c-3bb5" name="Crawler" hidden="false" typeId="fb2f-78d9-44df-6445" typeName="Vehicle">
          <characteristics>
            <characteristic name="Move" typeId="7e70-7b48-a8ed-d195">5</characteristic>
            <characteristic name="Armor" typeId="cbda-77fd-8a0e-d3c8">+6</characteristic>
            <characteristic name="Crew" typeId="3372-6960-2b2e-a3cd">0</characteristic>
            <characteristic name="Passengers" typeId="fd27-cad3-6549-3d2c">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="d3f9-ac10-0210-be3c" name="Crawler" hidden="false">
          <description>It is driven from afar.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="4315-f623-84a8-3015" name="Vehicles" hidden="false" targetId="1acb-1e46-7045-11c6" primary="true"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="51b5-7a2c-0053-f576" name="Large Weapons" hidden="false" collective="false" import="true">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="c40c-b756-9a9c-e8aa" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="3015-daf7-e907-6b04" name="Missile Racks" hidden="false" collective="false" import="true" targetId="25c5-0d1a-dc64-c7ed" type="selectionEntry"/>
            <entryLink id="67eb-5f62-e053-34a0" name="Magnetic Autocannon" hidden="false" collective="false" import="true" targetId="40f4-5060-871a-e617" type="selectionEntry"/>
            <entryLink id="9c8b-354a-e076-400f" name="Particle Accelerator" hidden="false" collective="false" import="true" targetId="d11f-64f4-2df6-426f" type="selectionEntry"/>
            <entryLink id="acc2-5481-29fe-d683" name="Plasma Projector" hidden="false" collective="false" import="true" targetId="31b5-f4d0-b5e0-1391" type="selectionEntry"/>
            <entryLink id="8cb6-34a5-2313-a877" name="High Energy Laser" hidden="false" collective="false" import="true" targetId="e79a-0de4-eb38-8806" type="selectionEntry"/>
            <entryLink id="ebb9-2837-6467-4cf4" name="Gaussian Field Emitter" hidden="false" collective="false" import="true" targetId="3a1f-7233-8c68-ec88" type="selectionEntry"/>
          </entryLinks>
        </selectionEntryGroup>
      </selectionEntryGroups>
    </selectionEntry>
    <selectionEntry id="0851-d30d-1ab7-3e8f" name="Squad Leader" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="4f37-75cc-e535-9950" name="Ranks" hidden="false" targetId="a36a-3c02-b6ad-4de4" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="6667-aeb9-626e-615b" name="Officer" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="3153-fce3-7bf4-24e2" name="Ranks" hidden="false" targetId="a36a-3c02-b6ad-4de4" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="25e6-ffc0-7ace-cfc2" name="No Armor" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="cbaf-d3ef-a39c-9e89" name="Unarmed" hidden="false" typeId="54fe-690d-d5a8-026c" typeName="HTH Weapon">
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="41c7-5d20-795d-5f3b">0</characteristic>
            <characteristic name="Damage" typeId="3567-8644-53ed-0eee">-2</characteristic>
            <characteristic name="Range" typeId="6018-f63d-8a7b-55d9">1</characteristic>
            <characteristic name="Parry" typeId="6cfa-8f0e-bc61-8cb3">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="0d1b-5cc7-91cc-cf9a" name="No Armor" hidden="false">
          <description>Penetration Rolls against the figure are +2.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="187a-ebeb-72fd-a14e" name="Armor" hidden="false" targetId="1654-4f34-2f40-2452" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="1dae-464d-9c26-ff71" name="Fabrics" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="3c9e-0d7a-1513-3548" name="Unarmed" hidden="false" typeId="54fe-690d-d5a8-026c" typeName="HTH Weapon">
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="41c7-5d20-795d-5f3b">0</characteristic>
            <characteristic name="Damage" typeId="3567-8644-53ed-0eee">-2</characteristic>
            <characteristic name="Range" typeId="6018-f63d-8a7b-55d9">1</characteristic>
            <characteristic name="Parry" typeId="6cfa-8f0e-bc61-8cb3">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="647d-e8ff-4e3f-568f" name="Armor" hidden="false" targetId="1654-4f34-2f40-2452" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="cc51-971f-9fbb-b0a8" name="Vacc Suit" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="50f8-bcbf-d612-dcae" name="Unarmed" hidden="false" typeId="54fe-690d-d5a8-026c" typeName="HTH Weapon">
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="41c7-5d20-795d-5f3b">0</characteristic>
            <characteristic name="Damage" typeId="3567-8644-53ed-0eee">-2</characteristic>
            <characteristic name="Range" typeId="6018-f63d-8a7b-55d9">1</characteristic>
            <characteristic name="Parry" typeId="6cfa-8f0e-bc61-8cb3">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="4356-3394-60d3-0cbc" name="Armor" hidden="false" targetId="1654-4f34-2f40-2452" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="7d30-dd15-a220-212f" name="Riot Gear" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="61ec-8220-122a-cdfc" name="Unarmed" hidden="false" typeId="54fe-690d-d5a8-026c" typeName="HTH Weapon">
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="41c7-5d20-795d-5f3b">0</characteristic>
            <characteristic name="Damage" typeId="3567-8644-53ed-0eee">-2</characteristic>
            <characteristic name="Range" typeId="6018-f63d-8a7b-55d9">1</characteristic>
            <characteristic name="Parry" typeId="6cfa-8f0e-bc61-8cb3">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="f861-a825-8fe7-818d" name="Armor" hidden="false" targetId="1654-4f34-2f40-2452" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="5aa3-9b4a-0b9d-449b" name="Ablation Suit" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="b285-2d6d-c51d-9404" name="Unarmed" hidden="false" typeId="54fe-690d-d5a8-026c" typeName="HTH Weapon">
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="41c7-5d20-795d-5f3b">0</characteristic>
            <characteristic name="Damage" typeId="3567-8644-53ed-0eee">-2</characteristic>
            <characteristic name="Range" typeId="6018-f63d-8a7b-55d9">1</characteristic>
            <characteristic name="Parry" typeId="6cfa-8f0e-bc61-8cb3">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="420b-ae45-3c2a-f0f9" name="Ablation Suit" hidden="false">
          <description>Armor +5 against energy weapons.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="a246-08f8-26ef-31a3" name="Armor" hidden="false" targetId="1654-4f34-2f40-2452" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="e68e-d558-2b52-944d" name="Exoskeleton" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="9cad-706f-2f51-ac94" name="Unarmed" hidden="false" typeId="54fe-690d-d5a8-026c" typeName="HTH Weapon">
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="41c7-5d20-795d-5f3b">0</characteristic>
            <characteristic name="Damage" typeId="3567-8644-53ed-0eee">-2</characteristic>
            <characteristic name="Range" typeId="6018-f63d-8a7b-55d9">1</characteristic>
            <characteristic name="Parry" typeId="6cfa-8f0e-bc61-8cb3">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="e2a1-ef0d-2041-3b23" name="Armor" hidden="false" targetId="1654-4f34-2f40-2452" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="0e83-8f52-32eb-1a0e" name="Impact Armor" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="2d90-d33e-6c5e-45b5" name="Unarmed" hidden="false" typeId="54fe-690d-d5a8-026c" typeName="HTH Weapon">
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="41c7-5d20-795d-5f3b">0</characteristic>
            <characteristic name="Damage" typeId="3567-8644-53ed-0eee">-2</characteristic>
            <characteristic name="Range" typeId="6018-f63d-8a7b-55d9">1</characteristic>
            <characteristic name="Parry" typeId="6cfa-8f0e-bc61-8cb3">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="5948-c76c-1173-3b9d" name="Armor" hidden="false" targetId="1654-4f34-2f40-2452" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="2ee2-dedb-6ab5-0244" name="Battle Rig" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="c083-a552-ea23-51cf" name="Unarmed" hidden="false" typeId="54fe-690d-d5a8-026c" typeName="HTH Weapon">
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="41c7-5d20-795d-5f3b">0</characteristic>
            <characteristic name="Damage" typeId="3567-8644-53ed-0eee">-2</characteristic>
            <characteristic name="Range" typeId="6018-f63d-8a7b-55d9">1</characteristic>
            <characteristic name="Parry" typeId="6cfa-8f0e-bc61-8cb3">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="681f-87c4-0119-c782" name="Armor" hidden="false" targetId="1654-4f34-2f40-2452" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="5c2f-3d19-5361-843c" name="Power Armor" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="8558-2855-1d76-447d" name="Power Suit Fist" hidden="false" typeId="54fe-690d-d5a8-026c" typeName="HTH Weapon">
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="41c7-5d20-795d-5f3b">0</characteristic>
            <characteristic name="Damage" typeId="3567-8644-53ed-0eee">0</characteristic>
            <characteristic name="Range" typeId="6018-f63d-8a7b-55d9">1</characteristic>
            <characteristic name="Parry" typeId="6cfa-8f0e-bc61-8cb3">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="dac1-136c-e119-b2ae" name="Armor" hidden="false" targetId="1654-4f34-2f40-2452" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="11e6-fb3a-ad26-3edf" name="Assault Armor" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="02be-b0e7-8b8c-943a" name="Power Suit Fist" hidden="false" typeId="54fe-690d-d5a8-026c" typeName="HTH Weapon">
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="41c7-5d20-795d-5f3b">0</characteristic>
            <characteristic name="Damage" typeId="3567-8644-53ed-0eee">0</characteristic>
            <characteristic name="Range" typeId="6018-f63d-8a7b-55d9">1</characteristic>
            <characteristic name="Parry" typeId="6cfa-8f0e-bc61-8cb3">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="a25e-9bf7-6fb1-e74e" name="Armor" hidden="false" targetId="1654-4f34-2f40-2452" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="27c0-8da8-8f61-58b9" name="Bolter Pistol" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="988c-86ad-bf72-3e0a" name="Bolter Pistol" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="set" field="574e-4afd-addf-0e01" value="+1">
              <conditions>
                <condition field="selections" scope="27c0-8da8-8f61-58b9" value="1" shared="true" includeChildSelections="false" childId="f470-4be8-9d0e-7087" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="574e-4afd-addf-0e01" value="+1">
              <conditions>
                <condition field="selections" scope="27c0-8da8-8f61-58b9" value="1" shared="true" includeChildSelections="false" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="574e-4afd-addf-0e01" value="+2">
              <conditions>
                <condition field="selections" scope="27c0-8da8-8f61-58b9" value="1" shared="true" includeChildSelections="false" childId="f470-4be8-9d0e-7087" type="atLeast"/>
                <condition field="selections" scope="27c0-8da8-8f61-58b9" value="1" shared="true" includeChildSelections="false" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="27c0-8da8-8f61-58b9" value="0" shared="true" includeChildSelections="false" childId="63a3-2732-38f4-afe6" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="set" field="59d2-d918-ae91-f717" value="5">
              <conditions>
                <condition field="selections" scope="27c0-8da8-8f61-58b9" value="1" shared="true" includeChildSelections="false" childId="f470-4be8-9d0e-7087" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="59d2-d918-ae91-f717" value="15">
              <conditions>
                <condition field="selections" scope="27c0-8da8-8f61-58b9" value="1" shared="true" includeChildSelections="false" childId="6ece-05f5-20ed-ced5" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="59d2-d918-ae91-f717" value="7.5">
              <conditions>
                <condition field="selections" scope="27c0-8da8-8f61-58b9" value="1" shared="true" includeChildSelections="false" childId="f470-4be8-9d0e-7087" type="atLeast"/>
                <condition field="selections" scope="27c0-8da8-8f61-58b9" value="1" shared="true" includeChildSelections="false" childId="6ece-05f5-20ed-ced5" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <conditions>
                <condition field="selections" scope="27c0-8da8-8f61-58b9" value="1" shared="true" includeChildSelections="false" childId="e1b0-3038-e6fd-42cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">0</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">0</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">10</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">-</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">2</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">2</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="ea68-cb88-55ee-9a4c" name="Pistols" hidden="false" targetId="6230-a0d6-70cf-7350" primary="false"/>
        <categoryLink id="310b-25ca-fb2a-816b" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="c000-e2bc-81e0-fab8" name="Bolter Ammo" hidden="false" collective="false" import="true" targetId="bf67-24bb-548c-57b2" type="selectionEntryGroup"/>
        <entryLink id="5dc0-afdc-5fd9-359d" name="Super Ammo" hidden="false" collective="false" import="true" targetId="25a7-74ec-2443-286a" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="0589-00f2-96d4-cb39" name="Blaster Pistol" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="20f9-04f4-4ac0-a7fa" name="Blaster Pistol" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="0589-00f2-96d4-cb39" value="0" shared="true" includeChildSelections="false" childId="93c7-9c61-7fd9-27eb" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">-1</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">1</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">8</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">-</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">1</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">2</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="b0cc-7b83-f16c-b27a" name="Pistols" hidden="false" targetId="6230-a0d6-70cf-7350" primary="false"/>
        <categoryLink id="c15c-cab3-8508-faa0" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="9e80-c14b-6965-a013" name="Laser Pistol" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="ba2f-03a4-e11a-6138" name="Laser Pistol" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="9e80-c14b-6965-a013" value="0" shared="true" includeChildSelections="false" childId="5c97-a7a8-00fd-a7bc" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">+1</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">-1</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">12</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">-</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">2</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">1</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="b570-1ced-113f-f9de" name="Pistols" hidden="false" targetId="6230-a0d6-70cf-7350" primary="false"/>
        <categoryLink id="78df-0ee9-5dfc-3f6e" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="b765-8f1a-960b-0e18" name="Flamer Pistol" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="830e-045d-d02b-94f0" name="Flamer Pistol" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="b765-8f1a-960b-0e18" value="0" shared="true" includeChildSelections="false" childId="18ab-52ca-ace3-a2d2" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">+3</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">0</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">4</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">2</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">1</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">4</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="7ed8-ecc8-2cf6-5e9c" name="Pistols" hidden="false" targetId="6230-a0d6-70cf-7350" primary="false"/>
        <categoryLink id="4229-76c4-ffd3-0751" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="8275-81dd-03df-ee00" name="Plasma Pistol" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="9097-7b22-4004-cede" name="Plasma Pistol" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="8275-81dd-03df-ee00" value="0" shared="true" includeChildSelections="false" childId="1015-2363-9100-653c" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">+3</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">1</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">6</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">1</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">1</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">3</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="95f1-8b84-e0e5-30b8" name="Pistols" hidden="false" targetId="6230-a0d6-70cf-7350" primary="false"/>
        <categoryLink id="63fd-6759-de38-37e3" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="9c90-0a46-db6d-c363" name="Gauss Pistol" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="2278-9bfa-1352-e5b4" name="Gauss Pistol" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">+2</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">*</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">6</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">-</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">1</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">3</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="767c-6a95-8e0e-7970" name="Gauss" hidden="false" targetId="9faa-6f28-afc6-df14" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="a075-991a-e66d-657d" name="Pistols" hidden="false" targetId="6230-a0d6-70cf-7350" primary="false"/>
        <categoryLink id="daa8-567e-ed4a-9653" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="149c-d56d-8d87-0984" name="Needler Pistol" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="9ffa-24cc-e9d2-d2f2" name="Needler Pistol" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="149c-d56d-8d87-0984" value="0" shared="true" includeChildSelections="false" childId="ec2f-5cd3-d1f0-95af" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">+2</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">-2</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">8</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">-</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">3</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">3</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="0c16-f005-a1c1-86f9" name="Pistols" hidden="false" targetId="6230-a0d6-70cf-7350" primary="false"/>
        <categoryLink id="aa08-da20-0c8f-c95b" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="e6e8-19a5-e896-860c" name="Star Caster Pistol" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="c9c4-8493-edc7-db8e" name="Star Caster Pistol" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="e6e8-19a5-e896-860c" value="0" shared="true" includeChildSelections="false" childId="0f1f-4415-4250-4052" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">+1</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">-1</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">10</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">-</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">3</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">4</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="6013-8604-0c67-2284" name="Pistols" hidden="false" targetId="6230-a0d6-70cf-7350" primary="false"/>
        <categoryLink id="eda7-219a-0a75-7b01" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="f047-2fa4-20b8-0900" name="Twin Bolter Pistol" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="5df9-4d51-e0e8-b508" name="Twin Bolter Pistol" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="set" field="574e-4afd-addf-0e01" value="+1">
              <conditions>
                <condition field="selections" scope="f047-2fa4-20b8-0900" value="1" shared="true" includeChildSelections="false" childId="f470-4be8-9d0e-7087" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="574e-4afd-addf-0e01" value="+1">
              <conditions>
                <condition field="selections" scope="f047-2fa4-20b8-0900" value="1" shared="true" includeChildSelections="false" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="574e-4afd-addf-0e01" value="+2">
              <conditions>
                <condition field="selections" scope="f047-2fa4-20b8-0900" value="1" shared="true" includeChildSelections="false" childId="f470-4be8-9d0e-7087" type="atLeast"/>
                <condition field="selections" scope="f047-2fa4-20b8-0900" value="1" shared="true" includeChildSelections="false" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="f047-2fa4-20b8-0900" value="0" shared="true" includeChildSelections="false" childId="6220-52d5-7bd4-bb7a" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="set" field="59d2-d918-ae91-f717" value="5">
              <conditions>
                <condition field="selections" scope="f047-2fa4-20b8-0900" value="1" shared="true" includeChildSelections="false" childId="f470-4be8-9d0e-7087" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="59d2-d918-ae91-f717" value="15">
              <conditions>
                <condition field="selections" scope="f047-2fa4-20b8-0900" value="1" shared="true" includeChildSelections="false" childId="6ece-05f5-20ed-ced5" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="59d2-d918-ae91-f717" value="7.5">
              <conditions>
                <condition field="selections" scope="f047-2fa4-20b8-0900" value="1" shared="true" includeChildSelections="false" childId="f470-4be8-9d0e-7087" type="atLeast"/>
                <condition field="selections" scope="f047-2fa4-20b8-0900" value="1" shared="true" includeChildSelections="false" childId="6ece-05f5-20ed-ced5" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <conditions>
                <condition field="selections" scope="f047-2fa4-20b8-0900" value="1" shared="true" includeChildSelections="false" childId="e1b0-3038-e6fd-42cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">0</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">0</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">10</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">-</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">3</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">4</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="f074-c9a3-b2ff-c63e" name="Pistols" hidden="false" targetId="6230-a0d6-70cf-7350" primary="false"/>
        <categoryLink id="ee11-456e-fcfd-13d2" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="3894-41fd-01c7-dd18" name="Bolter Ammo" hidden="false" collective="false" import="true" targetId="bf67-24bb-548c-57b2" type="selectionEntryGroup"/>
        <entryLink id="3081-d4b8-0944-377c" name="Super Ammo" hidden="false" collective="false" import="true" targetId="25a7-74ec-2443-286a" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="7d6e-e763-ac4e-83c6" name="Laser Rifle" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="fb55-2a11-5e27-2b2e" name="Laser Rifle" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="7d6e-e763-ac4e-83c6" value="0" shared="true" includeChildSelections="false" childId="ca4e-94f0-ef3b-89e4" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">+2</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">0</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">24</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">-</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">2</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">1</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="77dd-5d6d-e27d-bfd6" name="Light Weapons" hidden="false" targetId="30cd-6d4b-bd2e-01d8" primary="false"/>
        <categoryLink id="f301-aba4-747e-9f36" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="d47f-1548-e79a-c047" name="Blaster Rifle" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="c48e-493a-c9c2-ce20" name="Blaster Rifle" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="d47f-1548-e79a-c047" value="0" shared="true" includeChildSelections="false" childId="6c09-e4d3-17a4-1531" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">0</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">2</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">16</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">-</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">1</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">2</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="3ef0-b95c-a591-8e56" name="Light Weapons" hidden="false" targetId="30cd-6d4b-bd2e-01d8" primary="false"/>
        <categoryLink id="fbfb-6806-85ea-c8b8" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="2735-f764-d53a-75ee" name="Bolter Assault Rifle" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="4dcc-a534-05a2-cb40" name="Bolter Assault Rifle" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="set" field="574e-4afd-addf-0e01" value="+2">
              <conditions>
                <condition field="selections" scope="2735-f764-d53a-75ee" value="1" shared="true" includeChildSelections="false" childId="f470-4be8-9d0e-7087" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="574e-4afd-addf-0e01" value="+2">
              <conditions>
                <condition field="selections" scope="2735-f764-d53a-75ee" value="1" shared="true" includeChildSelections="false" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="574e-4afd-addf-0e01" value="+3">
              <conditions>
                <condition field="selections" scope="2735-f764-d53a-75ee" value="1" shared="true" includeChildSelections="false" childId="f470-4be8-9d0e-7087" type="atLeast"/>
                <condition field="selections" scope="2735-f764-d53a-75ee" value="1" shared="true" includeChildSelections="false" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="2735-f764-d53a-75ee" value="0" shared="true" includeChildSelections="false" childId="77f4-40f1-d77f-98b9" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="set" field="59d2-d918-ae91-f717" value="10">
              <conditions>
                <condition field="selections" scope="2735-f764-d53a-75ee" value="1" shared="true" includeChildSelections="false" childId="f470-4be8-9d0e-7087" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="59d2-d918-ae91-f717" value="30">
              <conditions>
                <condition field="selections" scope="2735-f764-d53a-75ee" value="1" shared="true" includeChildSelections="false" childId="6ece-05f5-20ed-ced5" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="59d2-d918-ae91-f717" value="15">
              <conditions>
                <condition field="selections" scope="2735-f764-d53a-75ee" value="1" shared="true" includeChildSelections="false" childId="f470-4be8-9d0e-7087" type="atLeast"/>
                <condition field="selections" scope="2735-f764-d53a-75ee" value="1" shared="true" includeChildSelections="false" childId="6ece-05f5-20ed-ced5" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <conditions>
                <condition field="selections" scope="2735-f764-d53a-75ee" value="1" shared="true" includeChildSelections="false" childId="e1b0-3038-e6fd-42cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">+1</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">1</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">20</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">-</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">2</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">3</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="54f6-b2f4-1dec-48b3" name="Light Weapons" hidden="false" targetId="30cd-6d4b-bd2e-01d8" primary="false"/>
        <categoryLink id="09df-40ce-93c0-e356" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="a0b2-3a39-c118-7e94" name="Bolter Ammo" hidden="false" collective="false" import="true" targetId="bf67-24bb-548c-57b2" type="selectionEntryGroup"/>
        <entryLink id="66a1-edfe-7110-d575" name="Super Ammo" hidden="false" collective="false" import="true" targetId="25a7-74ec-2443-286a" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="f02c-36d4-2c5b-6aeb" name="Bolter SMG" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="4c95-f0bd-7c60-0fd2" name="Bolter SMG" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="set" field="574e-4afd-addf-0e01" value="+1">
              <conditions>
                <condition field="selections" scope="f02c-36d4-2c5b-6aeb" value="1" shared="true" includeChildSelections="false" childId="f470-4be8-9d0e-7087" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="574e-4afd-addf-0e01" value="+1">
              <conditions>
                <condition field="selections" scope="f02c-36d4-2c5b-6aeb" value="1" shared="true" includeChildSelections="false" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="574e-4afd-addf-0e01" value="+2">
              <conditions>
                <condition field="selections" scope="f02c-36d4-2c5b-6aeb" value="1" shared="true" includeChildSelections="false" childId="f470-4be8-9d0e-7087" type="atLeast"/>
                <condition field="selections" scope="f02c-36d4-2c5b-6aeb" value="1" shared="true" includeChildSelections="false" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="f02c-36d4-2c5b-6aeb" value="0" shared="true" includeChildSelections="false" childId="f7e4-f119-a3ef-b1b4" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="set" field="59d2-d918-ae91-f717" value="6">
              <conditions>
                <condition field="selections" scope="f02c-36d4-2c5b-6aeb" value="1" shared="true" includeChildSelections="false" childId="f470-4be8-9d0e-7087" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="59d2-d918-ae91-f717" value="18">
              <conditions>
                <condition field="selections" scope="f02c-36d4-2c5b-6aeb" value="1" shared="true" includeChildSelections="false" childId="6ece-05f5-20ed-ced5" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="59d2-d918-ae91-f717" value="9">
              <conditions>
                <condition field="selections" scope="f02c-36d4-2c5b-6aeb" value="1" shared="true" includeChildSelections="false" childId="f470-4be8-9d0e-7087" type="atLeast"/>
                <condition field="selections" scope="f02c-36d4-2c5b-6aeb" value="1" shared="true" includeChildSelections="false" childId="6ece-05f5-20ed-ced5" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <conditions>
                <condition field="selections" scope="f02c-36d4-2c5b-6aeb" value="1" shared="true" includeChildSelections="false" childId="e1b0-3038-e6fd-42cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">0</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">0</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">12</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">-</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">3</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">3</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="6fb9-fc1b-6e82-65a9" name="Light Weapons" hidden="false" targetId="30cd-6d4b-bd2e-01d8" primary="false"/>
        <categoryLink id="f8c4-b87d-f805-0c58" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="794d-267f-27cf-cf58" name="Bolter Ammo" hidden="false" collective="false" import="true" targetId="bf67-24bb-548c-57b2" type="selectionEntryGroup"/>
        <entryLink id="f6b2-370f-7613-dfea" name="Super Ammo" hidden="false" collective="false" import="true" targetId="25a7-74ec-2443-286a" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="1aab-d09f-2ed1-462c" name="Laser Sniper Rifle" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="2b04-055c-ee8d-07f1" name="Laser Sniper Rifle" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="1aab-d09f-2ed1-462c" value="0" shared="true" includeChildSelections="false" childId="d35b-690b-3a3d-b1e8" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">+3</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">0</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">36</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">-</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">1</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">1</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="45e2-54ad-caf6-5773" name="Light Weapons" hidden="false" targetId="30cd-6d4b-bd2e-01d8" primary="false"/>
        <categoryLink id="bd06-599f-227f-1356" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="dd42-b172-577f-688e" name="Plasma Rifle" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="477d-1952-b91e-8a83" name="Plasma Rifle" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="dd42-b172-577f-688e" value="0" shared="true" includeChildSelections="false" childId="49cc-09cf-2e81-83f4" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">+3</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">2</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">8</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">1</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">1</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">3</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="348c-a547-622e-c468" name="Light Weapons" hidden="false" targetId="30cd-6d4b-bd2e-01d8" primary="false"/>
        <categoryLink id="111e-8a8b-85f4-5670" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="2860-11c3-a20b-d674" name="Bolter Squad Gun" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="cc05-932f-78ee-e850" name="Bolter Squad Gun" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="set" field="574e-4afd-addf-0e01" value="+2">
              <conditions>
                <condition field="selections" scope="2860-11c3-a20b-d674" value="1" shared="true" includeChildSelections="false" childId="f470-4be8-9d0e-7087" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="574e-4afd-addf-0e01" value="+2">
              <conditions>
                <condition field="selections" scope="2860-11c3-a20b-d674" value="1" shared="true" includeChildSelections="false" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="574e-4afd-addf-0e01" value="+3">
              <conditions>
                <condition field="selections" scope="2860-11c3-a20b-d674" value="1" shared="true" includeChildSelections="false" childId="f470-4be8-9d0e-7087" type="atLeast"/>
                <condition field="selections" scope="2860-11c3-a20b-d674" value="1" shared="true" includeChildSelections="false" childId="a4f6-ea1e-cca1-ddb9" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="2860-11c3-a20b-d674" value="0" shared="true" includeChildSelections="false" childId="eb2c-a6d4-43de-2d1a" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="set" field="59d2-d918-ae91-f717" value="12">
              <conditions>
                <condition field="selections" scope="2860-11c3-a20b-d674" value="1" shared="true" includeChildSelections="false" childId="f470-4be8-9d0e-7087" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="59d2-d918-ae91-f717" value="36">
              <conditions>
                <condition field="selections" scope="2860-11c3-a20b-d674" value="1" shared="true" includeChildSelections="false" childId="6ece-05f5-20ed-ced5" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="59d2-d918-ae91-f717" value="18">
              <conditions>
                <condition field="selections" scope="2860-11c3-a20b-d674" value="1" shared="true" includeChildSelections="false" childId="f470-4be8-9d0e-7087" type="atLeast"/>
                <condition field="selections" scope="2860-11c3-a20b-d674" value="1" shared="true" includeChildSelections="false" childId="6ece-05f5-20ed-ced5" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <conditions>
                <condition field="selections" scope="2860-11c3-a20b-d674" value="1" shared="true" includeChildSelections="false" childId="e1b0-3038-e6fd-42cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">+1</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">1</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">24</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">-</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">3</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">4</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="6c54-8bbb-a242-230b" name="Light Weapons" hidden="false" targetId="30cd-6d4b-bd2e-01d8" primary="false"/>
        <categoryLink id="6c44-9941-1228-516f" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="9c15-88a9-ba7f-196d" name="Bolter Ammo" hidden="false" collective="false" import="true" targetId="bf67-24bb-548c-57b2" type="selectionEntryGroup"/>
        <entryLink id="c6db-05fa-803a-4e08" name="Super Ammo" hidden="false" collective="false" import="true" targetId="25a7-74ec-2443-286a" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="8ee6-4841-dc49-29aa" name="Grenade Launcher" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="2c0e-7bd9-b47c-3a82" name="Grenade Launcher" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="set" field="75ce-3be4-e87e-1c65" value="0">
              <conditions>
                <condition field="selections" scope="8ee6-4841-dc49-29aa" value="1" shared="true" includeChildSelections="false" childId="a5fc-233d-fa16-de1d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="75ce-3be4-e87e-1c65" value="0">
              <conditions>
                <condition field="selections" scope="8ee6-4841-dc49-29aa" value="1" shared="true" includeChildSelections="false" childId="a388-4aee-b864-0688" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="75ce-3be4-e87e-1c65" value="3">
              <conditions>
                <condition field="selections" scope="8ee6-4841-dc49-29aa" value="1" shared="true" includeChildSelections="false" childId="b052-5250-4e80-de9b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="75ce-3be4-e87e-1c65" value="1">
              <conditions>
                <condition field="selections" scope="8ee6-4841-dc49-29aa" value="1" shared="true" includeChildSelections="false" childId="e763-351e-d8de-d6e6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="75ce-3be4-e87e-1c65" value="None">
              <conditions>
                <condition field="selections" scope="8ee6-4841-dc49-29aa" value="1" shared="true" includeChildSelections="false" childId="4c01-0390-37bd-abd0" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="75ce-3be4-e87e-1c65" value="0">
              <conditions>
                <condition field="selections" scope="8ee6-4841-dc49-29aa" value="1" shared="true" includeChildSelections="false" childId="bb7b-9f73-67a7-8640" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="8ee6-4841-dc49-29aa" value="0" shared="true" includeChildSelections="false" childId="d0ab-a4df-b94d-4ad7" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d02f-a438-99ec-405a" value="3">
              <conditions>
                <condition field="selections" scope="8ee6-4841-dc49-29aa" value="1" shared="true" includeChildSelections="false" childId="a5fc-233d-fa16-de1d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d02f-a438-99ec-405a" value="4">
              <conditions>
                <condition field="selections" scope="8ee6-4841-dc49-29aa" value="1" shared="true" includeChildSelections="false" childId="a388-4aee-b864-0688" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d02f-a438-99ec-405a" value="1">
              <conditions>
                <condition field="selections" scope="8ee6-4841-dc49-29aa" value="1" shared="true" includeChildSelections="false" childId="b052-5250-4e80-de9b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d02f-a438-99ec-405a" value="2">
              <conditions>
                <condition field="selections" scope="8ee6-4841-dc49-29aa" value="1" shared="true" includeChildSelections="false" childId="e763-351e-d8de-d6e6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d02f-a438-99ec-405a" value="6">
              <conditions>
                <condition field="selections" scope="8ee6-4841-dc49-29aa" value="1" shared="true" includeChildSelections="false" childId="4c01-0390-37bd-abd0" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d02f-a438-99ec-405a" value="5">
              <conditions>
                <condition field="selections" scope="8ee6-4841-dc49-29aa" value="1" shared="true" includeChildSelections="false" childId="bb7b-9f73-67a7-8640" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">0</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">*</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">24</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">*</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">1</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">2</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="f532-a2b6-2b96-dbb9" name="Light Weapons" hidden="false" targetId="30cd-6d4b-bd2e-01d8" primary="false"/>
        <categoryLink id="48a9-3b1f-69a6-473d" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="8b40-ad7d-404e-3975" name="Loads" hidden="false" collective="false" import="true" targetId="69fb-81ac-697b-9609" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="1336-af42-6a91-adb9" name="Star Caster" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="1bbf-65a4-81ec-34b6" name="Star Caster" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="1336-af42-6a91-adb9" value="0" shared="true" includeChildSelections="false" childId="273a-a9ec-9b0b-bc60" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">+1</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">0</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">16</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">-</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">3</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">4</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="5d9e-fd9c-823b-95c8" name="Light Weapons" hidden="false" targetId="30cd-6d4b-bd2e-01d8" primary="false"/>
        <categoryLink id="5e44-ced0-fd8c-14b6" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="64aa-2613-6c40-9d8e" name="Flamer" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="db5f-4dc5-e3d4-fb9a" name="Flamer" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="64aa-2613-6c40-9d8e" value="0" shared="true" includeChildSelections="false" childId="e93d-08b9-e559-6690" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">+3</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">0</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">5</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">3</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">1</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">4</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="067b-a315-cedf-f505" name="Light Weapons" hidden="false" targetId="30cd-6d4b-bd2e-01d8" primary="false"/>
        <categoryLink id="3e0b-e8b5-c33e-71dc" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="321a-1a1b-1110-32b8" name="Gauss Rifle" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="8a25-397c-136b-adbc" name="Gauss Rifle" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">+2</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">*</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">10</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">-</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">1</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">3</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="1ea0-1dab-f0e6-b9f6" name="Gauss" hidden="false" targetId="9faa-6f28-afc6-df14" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="514b-1089-e1d5-4419" name="Light Weapons" hidden="false" targetId="30cd-6d4b-bd2e-01d8" primary="false"/>
        <categoryLink id="e753-ee7c-9ab4-3609" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="471c-10d1-cb6a-3230" name="Continuous Wave Lasgun" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="ba07-d37b-8fea-c594" name="Continuous Wave Lasgun" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="471c-10d1-cb6a-3230" value="0" shared="true" includeChildSelections="false" childId="b102-b48f-a78c-aacc" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">+2</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">0</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">18</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">-</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">4</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">3</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="7df5-2544-0e39-9dee" name="Heavy Weapon" hidden="false" targetId="1701-6859-6e08-4fdf" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="7b5a-a54c-1914-016b" name="Heavy Weapons" hidden="false" targetId="8b81-8f87-d249-a97d" primary="false"/>
        <categoryLink id="9931-0305-cf79-5e68" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="f48c-7f5e-3d20-957b" name="Missile Launcher" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="3450-f2f1-005f-a674" name="Missile Launcher" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="set" field="75ce-3be4-e87e-1c65" value="4">
              <conditions>
                <condition field="selections" scope="f48c-7f5e-3d20-957b" value="1" shared="true" includeChildSelections="false" childId="abfa-048b-1b58-254a" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="75ce-3be4-e87e-1c65" value="7">
              <conditions>
                <condition field="selections" scope="f48c-7f5e-3d20-957b" value="1" shared="true" includeChildSelections="false" childId="8f7c-99ef-8b53-40f6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="f48c-7f5e-3d20-957b" value="0" shared="true" includeChildSelections="false" childId="587c-0652-415a-0910" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d02f-a438-99ec-405a" value="5">
              <conditions>
                <condition field="selections" scope="f48c-7f5e-3d20-957b" value="1" shared="true" includeChildSelections="false" childId="abfa-048b-1b58-254a" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d02f-a438-99ec-405a" value="1">
              <conditions>
                <condition field="selections" scope="f48c-7f5e-3d20-957b" value="1" shared="true" includeChildSelections="false" childId="8f7c-99ef-8b53-40f6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">+2</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">*</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">60</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">*</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">1</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">4</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="6c02-821f-e1c0-e903" name="Heavy Weapon" hidden="false" targetId="1701-6859-6e08-4fdf" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="d4fb-0941-d44e-7969" name="Heavy Weapons" hidden="false" targetId="8b81-8f87-d249-a97d" primary="false"/>
        <categoryLink id="538b-7755-c738-5d98" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="0657-0078-3b69-5ab6" name="Loads" hidden="false" collective="false" import="true">
          <entryLinks>
            <entryLink id="9f2c-472f-32de-80a2" name="Plasma Missile" hidden="false" collective="false" import="true" targetId="abfa-048b-1b58-254a" type="selectionEntry"/>
            <entryLink id="cb3a-869a-56cf-7ca1" name="Armor Piercing Missile" hidden="false" collective="false" import="true" targetId="8f7c-99ef-8b53-40f6" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="bb56-d804-2dd6-6df4" value="0">
                  <conditions>
                    <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="abfa-048b-1b58-254a" type="atLeast"/>
                  </conditions>
                </modifier>
              </modifiers>
              <constraints>
                <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="bb56-d804-2dd6-6df4" type="max">
                  <comment>Limit of the rulebook [DT-9]: Each weapon is loaded with a single kind of ammunition, which must fit it</comment>
                </constraint>
              </constraints>
            </entryLink>
          </entryLinks>
        </selectionEntryGroup>
      </selectionEntryGroups>
    </selectionEntry>
    <selectionEntry id="27b5-dcbe-e7e5-f3a8" name="Grenade Mortar" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="8dc1-35ff-1cfb-ce1e" name="Grenade Mortar" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="set" field="75ce-3be4-e87e-1c65" value="0">
              <conditions>
                <condition field="selections" scope="27b5-dcbe-e7e5-f3a8" value="1" shared="true" includeChildSelections="false" childId="a5fc-233d-fa16-de1d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="75ce-3be4-e87e-1c65" value="0">
              <conditions>
                <condition field="selections" scope="27b5-dcbe-e7e5-f3a8" value="1" shared="true" includeChildSelections="false" childId="a388-4aee-b864-0688" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="75ce-3be4-e87e-1c65" value="3">
              <conditions>
                <condition field="selections" scope="27b5-dcbe-e7e5-f3a8" value="1" shared="true" includeChildSelections="false" childId="b052-5250-4e80-de9b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="75ce-3be4-e87e-1c65" value="1">
              <conditions>
                <condition field="selections" scope="27b5-dcbe-e7e5-f3a8" value="1" shared="true" includeChildSelections="false" childId="e763-351e-d8de-d6e6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="75ce-3be4-e87e-1c65" value="None">
              <conditions>
                <condition field="selections" scope="27b5-dcbe-e7e5-f3a8" value="1" shared="true" includeChildSelections="false" childId="4c01-0390-37bd-abd0" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="75ce-3be4-e87e-1c65" value="0">
              <conditions>
                <condition field="selections" scope="27b5-dcbe-e7e5-f3a8" value="1" shared="true" includeChildSelections="false" childId="bb7b-9f73-67a7-8640" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="27b5-dcbe-e7e5-f3a8" value="0" shared="true" includeChildSelections="false" childId="aec2-7c5e-be9b-e0ad" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d02f-a438-99ec-405a" value="3">
              <conditions>
                <condition field="selections" scope="27b5-dcbe-e7e5-f3a8" value="1" shared="true" includeChildSelections="false" childId="a5fc-233d-fa16-de1d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d02f-a438-99ec-405a" value="4">
              <conditions>
                <condition field="selections" scope="27b5-dcbe-e7e5-f3a8" value="1" shared="true" includeChildSelections="false" childId="a388-4aee-b864-0688" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d02f-a438-99ec-405a" value="1">
              <conditions>
                <condition field="selections" scope="27b5-dcbe-e7e5-f3a8" value="1" shared="true" includeChildSelections="false" childId="b052-5250-4e80-de9b" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d02f-a438-99ec-405a" value="2">
              <conditions>
                <condition field="selections" scope="27b5-dcbe-e7e5-f3a8" value="1" shared="true" includeChildSelections="false" childId="e763-351e-d8de-d6e6" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d02f-a438-99ec-405a" value="6">
              <conditions>
                <condition field="selections" scope="27b5-dcbe-e7e5-f3a8" value="1" shared="true" includeChildSelections="false" childId="4c01-0390-37bd-abd0" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d02f-a438-99ec-405a" value="5">
              <conditions>
                <condition field="selections" scope="27b5-dcbe-e7e5-f3a8" value="1" shared="true" includeChildSelections="false" childId="bb7b-9f73-67a7-8640" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">0</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">*</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">40</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">*</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">1</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">3</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="1a71-f5c0-a6e9-3afa" name="Heavy Weapon" hidden="false" targetId="1701-6859-6e08-4fdf" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="c23f-5699-761c-3a68" name="Heavy Weapons" hidden="false" targetId="8b81-8f87-d249-a97d" primary="false"/>
        <categoryLink id="6fe1-0236-fde4-147c" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="c57d-caf1-d463-340f" name="Loads" hidden="false" collective="false" import="true" targetId="69fb-81ac-697b-9609" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="e025-d629-ecfd-9c84" name="Rail Gun" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="5c40-31a3-6d65-f46e" name="Rail Gun" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="e025-d629-ecfd-9c84" value="0" shared="true" includeChildSelections="false" childId="41d0-a4a7-1aa2-bb41" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">+1</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">3</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">54</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">1</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">3</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">3</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="b671-6561-b11a-42ab" name="Heavy Weapon" hidden="false" targetId="1701-6859-6e08-4fdf" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="203d-08bd-dfe2-1ec6" name="Heavy Weapons" hidden="false" targetId="8b81-8f87-d249-a97d" primary="false"/>
        <categoryLink id="12e4-4d87-3271-b9f9" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="93b9-786e-faf4-bdf4" name="Plasma Generator" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="ed62-fbd7-43af-7e2b" name="Plasma Generator" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="93b9-786e-faf4-bdf4" value="0" shared="true" includeChildSelections="false" childId="583d-73d6-b456-e323" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">+3</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">4</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">12</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">3</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">1</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">4</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="e11e-ff0e-1ef0-e6fb" name="Heavy Weapon" hidden="false" targetId="1701-6859-6e08-4fdf" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="8c82-b79d-fc51-36f9" name="Heavy Weapons" hidden="false" targetId="8b81-8f87-d249-a97d" primary="false"/>
        <categoryLink id="e193-1337-2ee3-6f9c" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="b2e4-6efd-2925-5fd3" name="Flame Thrower" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="aa7f-553c-ce48-95e0" name="Flame Thrower" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="b2e4-6efd-2925-5fd3" value="0" shared="true" includeChildSelections="false" childId="fa3b-fdf3-a9fa-d09b" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">+4</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">0</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">6</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">4</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">1</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">4</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="cd27-be17-8299-59f4" name="Heavy Weapon" hidden="false" targetId="1701-6859-6e08-4fdf" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="85c2-e242-6bbe-f44a" name="Heavy Weapons" hidden="false" targetId="8b81-8f87-d249-a97d" primary="false"/>
        <categoryLink id="4ac4-1573-297f-3893" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="5281-ee04-9144-4a29" name="Gatling Laser" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="e065-1e53-29dc-3c32" name="Gatling Laser" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="5281-ee04-9144-4a29" value="0" shared="true" includeChildSelections="false" childId="efae-cc54-f43f-21a7" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">+2</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">1</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">24</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">1</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">3</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">3</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="9617-f4b6-fe62-9bc9" name="Heavy Weapon" hidden="false" targetId="1701-6859-6e08-4fdf" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="adc0-3be3-9098-5c9b" name="Heavy Weapons" hidden="false" targetId="8b81-8f87-d249-a97d" primary="false"/>
        <categoryLink id="a2ed-294e-b87f-d35f" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="2767-b871-4694-7d8b" name="Chain Gun" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="25bd-f830-bf33-2a42" name="Chain Gun" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="2767-b871-4694-7d8b" value="0" shared="true" includeChildSelections="false" childId="6e58-6f2b-ed58-397f" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">+2</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">2</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">20</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">1</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">3</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">4</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="1b4d-bbc0-41d3-edc7" name="Heavy Weapon" hidden="false" targetId="1701-6859-6e08-4fdf" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="f00e-217c-2f52-95e3" name="Heavy Weapons" hidden="false" targetId="8b81-8f87-d249-a97d" primary="false"/>
        <categoryLink id="b3ef-b3f1-dd64-ceda" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="df8c-7da1-2d2e-ef44" name="Gauss Cannon" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="5667-0561-8751-de78" name="Gauss Cannon" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">+3</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">*</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">16</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">2</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">1</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">3</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="be51-4030-cabc-8dd5" name="Heavy Weapon" hidden="false" targetId="1701-6859-6e08-4fdf" type="rule"/>
        <infoLink id="d5d9-9926-582c-bea8" name="Gauss" hidden="false" targetId="9faa-6f28-afc6-df14" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="d765-a08d-f1b7-6fe4" name="Heavy Weapons" hidden="false" targetId="8b81-8f87-d249-a97d" primary="false"/>
        <categoryLink id="01f1-5a47-b6a5-dd5d" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="5954-3948-b426-6aa5" name="Blaster Cannon" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="7338-03a6-5da9-c7a7" name="Blaster Cannon" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="5954-3948-b426-6aa5" value="0" shared="true" includeChildSelections="false" childId="ac21-e57f-f1a6-843f" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">+1</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">4</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">16</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">2</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">1</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">4</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="2c18-71fb-a240-6904" name="Heavy Weapon" hidden="false" targetId="1701-6859-6e08-4fdf" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="d694-625d-eda8-3ca1" name="Heavy Weapons" hidden="false" targetId="8b81-8f87-d249-a97d" primary="false"/>
        <categoryLink id="3f31-1f48-1cf8-c684" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="fb9a-fee3-853c-1ac5" name="Sonic Disrupter" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="6534-07d6-60ae-4615" name="Sonic Disrupter" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="increment" field="75ce-3be4-e87e-1c65" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="fb9a-fee3-853c-1ac5" value="0" shared="true" includeChildSelections="false" childId="35de-6717-2f1b-2c5c" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="2b90-fe64-7e65-194a" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="ea54-3873-cdbf-78b6" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="true" childId="0498-28bb-c5cd-fc80" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">+3</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">1</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">8</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">6</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">1</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">2</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="4eb9-81fe-a2c2-1719" name="Heavy Weapon" hidden="false" targetId="1701-6859-6e08-4fdf" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="03e6-4770-a950-c1fe" name="Heavy Weapons" hidden="false" targetId="8b81-8f87-d249-a97d" primary="false"/>
        <categoryLink id="d169-81ee-8d85-e49a" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="e29c-080e-d237-8834" name="Hand Weapon" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="8548-0bee-aa12-a5fe" name="Hand Weapon" hidden="false" typeId="54fe-690d-d5a8-026c" typeName="HTH Weapon">
          <modifiers>
            <modifier type="increment" field="3567-8644-53ed-0eee" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="41c7-5d20-795d-5f3b">0</characteristic>
            <characteristic name="Damage" typeId="3567-8644-53ed-0eee">0</characteristic>
            <characteristic name="Range" typeId="6018-f63d-8a7b-55d9">1</characteristic>
            <characteristic name="Parry" typeId="6cfa-8f0e-bc61-8cb3">+1</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="0a8a-5c5c-0b29-38e0" name="HTH Weapons" hidden="false" targetId="bd95-3e96-a8be-43e5" primary="false"/>
        <categoryLink id="1674-ebc3-c14b-647f" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
        <categoryLink id="ec55-e206-01c2-d42f" name="HTH Weapon" hidden="false" targetId="e925-3c1b-2f5b-7021" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="3e15-29a2-7d58-fe52" name="Pole Arm" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="be5d-a50b-a7aa-2ee8" name="Pole Arm" hidden="false" typeId="54fe-690d-d5a8-026c" typeName="HTH Weapon">
          <modifiers>
            <modifier type="increment" field="3567-8644-53ed-0eee" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="41c7-5d20-795d-5f3b">0</characteristic>
            <characteristic name="Damage" typeId="3567-8644-53ed-0eee">0</characteristic>
            <characteristic name="Range" typeId="6018-f63d-8a7b-55d9">2</characteristic>
            <characteristic name="Parry" typeId="6cfa-8f0e-bc61-8cb3">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="ec6f-cc7e-c78e-e1c0" name="Two-handed" hidden="false" targetId="4685-4e0b-9942-4380" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="86a9-dd4c-e964-3d9a" name="HTH Weapons" hidden="false" targetId="bd95-3e96-a8be-43e5" primary="false"/>
        <categoryLink id="bc6c-b6a5-8d0e-7802" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
        <categoryLink id="9673-0822-6426-ddd2" name="HTH Weapon" hidden="false" targetId="e925-3c1b-2f5b-7021" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="4a89-1d0d-c58b-a572" name="Chain Sword" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="17d1-52e8-3ba2-a74f" name="Chain Sword" hidden="false" typeId="54fe-690d-d5a8-026c" typeName="HTH Weapon">
          <modifiers>
            <modifier type="increment" field="3567-8644-53ed-0eee" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="41c7-5d20-795d-5f3b">+1</characteristic>
            <characteristic name="Damage" typeId="3567-8644-53ed-0eee">2</characteristic>
            <characteristic name="Range" typeId="6018-f63d-8a7b-55d9">1</characteristic>
            <characteristic name="Parry" typeId="6cfa-8f0e-bc61-8cb3">+1</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="3904-d3e5-db0e-4987" name="HTH Weapons" hidden="false" targetId="bd95-3e96-a8be-43e5" primary="false"/>
        <categoryLink id="fe5c-f076-285c-d77b" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
        <categoryLink id="c93d-5b06-43c1-5186" name="HTH Weapon" hidden="false" targetId="e925-3c1b-2f5b-7021" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="e184-151b-b23e-1f32" name="Power Claw" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="f805-18a6-628d-0f77" name="Power Claw" hidden="false" typeId="54fe-690d-d5a8-026c" typeName="HTH Weapon">
          <modifiers>
            <modifier type="increment" field="3567-8644-53ed-0eee" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="41c7-5d20-795d-5f3b">+2</characteristic>
            <characteristic name="Damage" typeId="3567-8644-53ed-0eee">3</characteristic>
            <characteristic name="Range" typeId="6018-f63d-8a7b-55d9">1</characteristic>
            <characteristic name="Parry" typeId="6cfa-8f0e-bc61-8cb3">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="8d22-2923-dcef-310b" name="HTH Weapons" hidden="false" targetId="bd95-3e96-a8be-43e5" primary="false"/>
        <categoryLink id="6a6d-62ec-d8d8-a1bd" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
        <categoryLink id="2f30-6991-55fe-fe38" name="HTH Weapon" hidden="false" targetId="e925-3c1b-2f5b-7021" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="c2a1-3bad-0390-770c" name="Power Sword" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="e923-1e54-4730-d462" name="Power Sword" hidden="false" typeId="54fe-690d-d5a8-026c" typeName="HTH Weapon">
          <modifiers>
            <modifier type="increment" field="3567-8644-53ed-0eee" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="41c7-5d20-795d-5f3b">+1</characteristic>
            <characteristic name="Damage" typeId="3567-8644-53ed-0eee">3</characteristic>
            <characteristic name="Range" typeId="6018-f63d-8a7b-55d9">1</characteristic>
            <characteristic name="Parry" typeId="6cfa-8f0e-bc61-8cb3">+1</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="a5f1-c612-8bdb-2787" name="HTH Weapons" hidden="false" targetId="bd95-3e96-a8be-43e5" primary="false"/>
        <categoryLink id="f886-659e-3460-ba8d" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
        <categoryLink id="d5a5-5f0b-d68a-b77b" name="HTH Weapon" hidden="false" targetId="e925-3c1b-2f5b-7021" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="3d6e-d051-0673-460f" name="Power Mace" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="7e4f-3f75-5589-29a5" name="Power Mace" hidden="false" typeId="54fe-690d-d5a8-026c" typeName="HTH Weapon">
          <modifiers>
            <modifier type="increment" field="3567-8644-53ed-0eee" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="41c7-5d20-795d-5f3b">0</characteristic>
            <characteristic name="Damage" typeId="3567-8644-53ed-0eee">4</characteristic>
            <characteristic name="Range" typeId="6018-f63d-8a7b-55d9">1</characteristic>
            <characteristic name="Parry" typeId="6cfa-8f0e-bc61-8cb3">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="2a2d-d524-041d-ef0a" name="HTH Weapons" hidden="false" targetId="bd95-3e96-a8be-43e5" primary="false"/>
        <categoryLink id="258a-0dca-7366-184f" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
        <categoryLink id="585c-5aef-0947-0e7e" name="HTH Weapon" hidden="false" targetId="e925-3c1b-2f5b-7021" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="cf90-03ce-4a52-ae43" name="Shock Whip" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="b0c1-a097-7bb6-eb68" name="Shock Whip" hidden="false" typeId="54fe-690d-d5a8-026c" typeName="HTH Weapon">
          <modifiers>
            <modifier type="increment" field="3567-8644-53ed-0eee" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="41c7-5d20-795d-5f3b">-1</characteristic>
            <characteristic name="Damage" typeId="3567-8644-53ed-0eee">1</characteristic>
            <characteristic name="Range" typeId="6018-f63d-8a7b-55d9">2</characteristic>
            <characteristic name="Parry" typeId="6cfa-8f0e-bc61-8cb3">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="93ab-2577-5d3f-e565" name="HTH Weapons" hidden="false" targetId="bd95-3e96-a8be-43e5" primary="false"/>
        <categoryLink id="228f-4d3a-2f76-454f" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
        <categoryLink id="d9e7-6845-5034-cba1" name="HTH Weapon" hidden="false" targetId="e925-3c1b-2f5b-7021" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="8437-9e08-1d39-6fdb" name="Power Glaive" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="90eb-c8c7-61b9-7bfc" name="Power Glaive" hidden="false" typeId="54fe-690d-d5a8-026c" typeName="HTH Weapon">
          <modifiers>
            <modifier type="increment" field="3567-8644-53ed-0eee" value="1">
              <repeats>
                <repeat field="selections" scope="a90c-f1c4-6d44-8905" value="1" shared="true" includeChildSelections="false" childId="1702-6180-a97d-8abf" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="41c7-5d20-795d-5f3b">0</characteristic>
            <characteristic name="Damage" typeId="3567-8644-53ed-0eee">3</characteristic>
            <characteristic name="Range" typeId="6018-f63d-8a7b-55d9">2</characteristic>
            <characteristic name="Parry" typeId="6cfa-8f0e-bc61-8cb3">0</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="39e8-1e4f-f73c-9e7e" name="Two-handed" hidden="false" targetId="4685-4e0b-9942-4380" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="584f-9aae-109a-a8d2" name="HTH Weapons" hidden="false" targetId="bd95-3e96-a8be-43e5" primary="false"/>
        <categoryLink id="de7c-be24-f57c-39f8" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
        <categoryLink id="f3c4-ddd9-af0e-33ab" name="HTH Weapon" hidden="false" targetId="e925-3c1b-2f5b-7021" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="a5fc-233d-fa16-de1d" name="Offensive Frag Grenade" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="07a0-18bf-73f9-05d6" name="Offensive Frag Grenade" hidden="false" typeId="ace5-9857-bcf6-8d0b" typeName="Grenade">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="a5fc-233d-fa16-de1d" value="0" shared="true" includeChildSelections="false" childId="0457-d980-7a88-c7c0" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Damage" typeId="4175-70f3-4f3d-e0b2">0</characteristic>
            <characteristic name="Range" typeId="6668-dcfa-7ac4-630f">5</characteristic>
            <characteristic name="AOA" typeId="ac85-6e27-dcb3-eabe">3</characteristic>
          </characteristics>
        </profile>
        <profile id="7588-8716-af65-afb2" name="Offensive Frag Grenade" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="a5fc-233d-fa16-de1d" value="0" shared="true" includeChildSelections="false" childId="0457-d980-7a88-c7c0" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="0bcc-fc3d-86ff-ccac" name="Grenades" hidden="false" targetId="23ba-015e-cf35-7683" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="a388-4aee-b864-0688" name="Incendiary Grenade" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="f5f9-77d1-171d-fc79" name="Incendiary Grenade" hidden="false" typeId="ace5-9857-bcf6-8d0b" typeName="Grenade">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="a388-4aee-b864-0688" value="0" shared="true" includeChildSelections="false" childId="48ec-ecf4-51fa-151b" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Damage" typeId="4175-70f3-4f3d-e0b2">0</characteristic>
            <characteristic name="Range" typeId="6668-dcfa-7ac4-630f">5</characteristic>
            <characteristic name="AOA" typeId="ac85-6e27-dcb3-eabe">4</characteristic>
          </characteristics>
        </profile>
        <profile id="3445-d6e8-4bd9-f94e" name="Incendiary Grenade" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="a388-4aee-b864-0688" value="0" shared="true" includeChildSelections="false" childId="48ec-ecf4-51fa-151b" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="60b9-3f9a-ced4-b8f7" name="Grenades" hidden="false" targetId="23ba-015e-cf35-7683" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="b052-5250-4e80-de9b" name="Armor Piercing Grenade" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="ccc9-2117-ba93-8b99" name="Armor Piercing Grenade" hidden="false" typeId="ace5-9857-bcf6-8d0b" typeName="Grenade">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="b052-5250-4e80-de9b" value="0" shared="true" includeChildSelections="false" childId="a30e-3ee2-4be0-eba7" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Damage" typeId="4175-70f3-4f3d-e0b2">+3</characteristic>
            <characteristic name="Range" typeId="6668-dcfa-7ac4-630f">5</characteristic>
            <characteristic name="AOA" typeId="ac85-6e27-dcb3-eabe">1</characteristic>
          </characteristics>
        </profile>
        <profile id="9470-8ddc-9df3-e619" name="Armor Piercing Grenade" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="b052-5250-4e80-de9b" value="0" shared="true" includeChildSelections="false" childId="a30e-3ee2-4be0-eba7" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="26d8-d417-95b2-51ed" name="Grenades" hidden="false" targetId="23ba-015e-cf35-7683" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="e763-351e-d8de-d6e6" name="Blast Grenade" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="dab0-323d-f919-cbe5" name="Blast Grenade" hidden="false" typeId="ace5-9857-bcf6-8d0b" typeName="Grenade">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="e763-351e-d8de-d6e6" value="0" shared="true" includeChildSelections="false" childId="2e06-105d-5ec3-c50f" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Damage" typeId="4175-70f3-4f3d-e0b2">+1</characteristic>
            <characteristic name="Range" typeId="6668-dcfa-7ac4-630f">5</characteristic>
            <characteristic name="AOA" typeId="ac85-6e27-dcb3-eabe">2</characteristic>
          </characteristics>
        </profile>
        <profile id="b401-b9a2-ac37-9f79" name="Blast Grenade" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="e763-351e-d8de-d6e6" value="0" shared="true" includeChildSelections="false" childId="2e06-105d-5ec3-c50f" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="779f-e252-9647-992c" name="Grenades" hidden="false" targetId="23ba-015e-cf35-7683" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="4c01-0390-37bd-abd0" name="Smoke Grenade" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="50c8-4cb9-6f1f-55e1" name="Smoke Grenade" hidden="false" typeId="ace5-9857-bcf6-8d0b" typeName="Grenade">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="4c01-0390-37bd-abd0" value="0" shared="true" includeChildSelections="false" childId="a7ae-84e3-88e8-5517" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Damage" typeId="4175-70f3-4f3d-e0b2">None</characteristic>
            <characteristic name="Range" typeId="6668-dcfa-7ac4-630f">5</characteristic>
            <characteristic name="AOA" typeId="ac85-6e27-dcb3-eabe">6</characteristic>
          </characteristics>
        </profile>
        <profile id="8a5c-23bb-6d63-bee5" name="Smoke Grenade" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="4c01-0390-37bd-abd0" value="0" shared="true" includeChildSelections="false" childId="a7ae-84e3-88e8-5517" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="4c1d-ff6a-b967-4b02" name="Grenades" hidden="false" targetId="23ba-015e-cf35-7683" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="bb7b-9f73-67a7-8640" name="Defensive Frag Grenade" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="06ff-de46-4335-b31c" name="Defensive Frag Grenade" hidden="false" typeId="ace5-9857-bcf6-8d0b" typeName="Grenade">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="bb7b-9f73-67a7-8640" value="0" shared="true" includeChildSelections="false" childId="5493-3afc-40e1-0c96" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Damage" typeId="4175-70f3-4f3d-e0b2">0</characteristic>
            <characteristic name="Range" typeId="6668-dcfa-7ac4-630f">5</characteristic>
            <characteristic name="AOA" typeId="ac85-6e27-dcb3-eabe">5</characteristic>
          </characteristics>
        </profile>
        <profile id="4a9c-383c-0b55-16b7" name="Defensive Frag Grenade" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="bb7b-9f73-67a7-8640" value="0" shared="true" includeChildSelections="false" childId="5493-3afc-40e1-0c96" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="1498-f2f6-90a5-5803" name="Grenades" hidden="false" targetId="23ba-015e-cf35-7683" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="0168-06e0-f8ec-c020" name="High Density Armor" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="aada-2fe3-a250-acbc" name="Suit Systems" hidden="false" targetId="539e-881c-c57e-43ee" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="7cbc-4cbe-0e7e-68c0" name="Reflex Augmentation" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="bb73-ebb5-eb9a-9593" name="Suit Systems" hidden="false" targetId="539e-881c-c57e-43ee" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="3bd1-eb32-49d0-6d59" name="Jet Pack" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="1e15-e144-4c63-d3b8" name="Jet Pack" hidden="false">
          <description>In flight, Detect +1 and Dodge +1.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="cc8f-8a2b-dd7b-7441" name="Suit Systems" hidden="false" targetId="539e-881c-c57e-43ee" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="e929-bbef-8c96-8f37" name="Sensor Suite" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="15a6-b074-8e80-53b9" name="Sensor Suite" hidden="false">
          <description>It finds mines too.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="1bfd-f57e-bf1b-94ff" name="Suit Systems" hidden="false" targetId="539e-881c-c57e-43ee" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="b364-c53b-c4b6-7ce0" name="Stealth Package" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="e196-3c6c-9f12-c46a" name="Suit Systems" hidden="false" targetId="539e-881c-c57e-43ee" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="9c3e-f6ab-11d7-c410" name="Battle Computer" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="3f4e-bf19-8a6e-4605" name="Suit Systems" hidden="false" targetId="539e-881c-c57e-43ee" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="12e7-4205-47cf-d1af" name="Advanced Exoskeleton" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="b93d-f7b0-4802-6b14" name="Suit Systems" hidden="false" targetId="539e-881c-c57e-43ee" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="abc0-0141-ba41-73e3" name="Targeting Computer" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="b03e-7a70-807e-7c14" name="Suit Systems" hidden="false" targetId="539e-881c-c57e-43ee" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="6e44-bd4d-3c5d-2e3d" name="Built in Weapon" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="8b3d-6a97-ae18-8e22" name="Built in Weapon" hidden="false">
          <description>Fires together with a held weapon, at the same target.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="a6e5-6f74-c44b-b839" name="Suit Systems" hidden="false" targetId="539e-881c-c57e-43ee" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="59a5-30b5-55a3-0766" name="Light Weapons or Pistols" hidden="false" collective="false" import="true" defaultSelectionEntryId="none">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="3068-d858-6698-5499" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="82e4-8b94-abd2-bbf9" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="64d1-3811-adb5-9944" name="Laser Rifle" hidden="false" collective="false" import="true" targetId="7d6e-e763-ac4e-83c6" type="selectionEntry"/>
            <entryLink id="4257-c16d-7212-0bf1" name="Blaster Rifle" hidden="false" collective="false" import="true" targetId="d47f-1548-e79a-c047" type="selectionEntry"/>
            <entryLink id="220b-1485-0623-d137" name="Bolter Assault Rifle" hidden="false" collective="false" import="true" targetId="2735-f764-d53a-75ee" type="selectionEntry"/>
            <entryLink id="c3cd-aa3a-aab8-58f0" name="Bolter SMG" hidden="false" collective="false" import="true" targetId="f02c-36d4-2c5b-6aeb" type="selectionEntry"/>
            <entryLink id="aa09-598b-616b-cd6c" name="Laser Sniper Rifle" hidden="false" collective="false" import="true" targetId="1aab-d09f-2ed1-462c" type="selectionEntry"/>
            <entryLink id="3f66-2180-5cd4-b356" name="Plasma Rifle" hidden="false" collective="false" import="true" targetId="dd42-b172-577f-688e" type="selectionEntry"/>
            <entryLink id="13ae-45b4-b442-d340" name="Bolter Squad Gun" hidden="false" collective="false" import="true" targetId="2860-11c3-a20b-d674" type="selectionEntry"/>
            <entryLink id="3d4b-5fa7-1972-73a3" name="Grenade Launcher" hidden="false" collective="false" import="true" targetId="8ee6-4841-dc49-29aa" type="selectionEntry"/>
            <entryLink id="3da2-1d5f-b623-6a3e" name="Star Caster" hidden="false" collective="false" import="true" targetId="1336-af42-6a91-adb9" type="selectionEntry"/>
            <entryLink id="6468-5f88-3285-5f52" name="Flamer" hidden="false" collective="false" import="true" targetId="64aa-2613-6c40-9d8e" type="selectionEntry"/>
            <entryLink id="a3b8-200d-842f-a9b3" name="Gauss Rifle" hidden="false" collective="false" import="true" targetId="321a-1a1b-1110-32b8" type="selectionEntry"/>
            <entryLink id="5f79-1996-aa44-de54" name="Bolter Pistol" hidden="false" collective="false" import="true" targetId="27c0-8da8-8f61-58b9" type="selectionEntry"/>
            <entryLink id="ea4c-8181-15be-264f" name="Blaster Pistol" hidden="false" collective="false" import="true" targetId="0589-00f2-96d4-cb39" type="selectionEntry"/>
            <entryLink id="6f9c-0e2e-8f3f-c780" name="Laser Pistol" hidden="false" collective="false" import="true" targetId="9e80-c14b-6965-a013" type="selectionEntry"/>
            <entryLink id="cc2b-2b9d-a05b-046f" name="Flamer Pistol" hidden="false" collective="false" import="true" targetId="b765-8f1a-960b-0e18" type="selectionEntry"/>
            <entryLink id="889d-4ae8-9c0e-f77c" name="Plasma Pistol" hidden="false" collective="false" import="true" targetId="8275-81dd-03df-ee00" type="selectionEntry"/>
            <entryLink id="4aca-dec8-18c9-a3c0" name="Gauss Pistol" hidden="false" collective="false" import="true" targetId="9c90-0a46-db6d-c363" type="selectionEntry"/>
            <entryLink id="3803-8bcf-eee0-7616" name="Needler Pistol" hidden="false" collective="false" import="true" targetId="149c-d56d-8d87-0984" type="selectionEntry"/>
            <entryLink id="5e53-d213-13a8-37c7" name="Star Caster Pistol" hidden="false" collective="false" import="true" targetId="e6e8-19a5-e896-860c" type="selectionEntry"/>
            <entryLink id="451f-08b6-1105-175d" name="Twin Bolter Pistol" hidden="false" collective="false" import="true" targetId="f047-2fa4-20b8-0900" type="selectionEntry"/>
          </entryLinks>
        </selectionEntryGroup>
      </selectionEntryGroups>
    </selectionEntry>
    <selectionEntry id="826e-f24c-4917-57c9" name="Medtech Kit" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="2102-d8e8-87b4-184c" name="Medtech Kit" hidden="false">
          <description>An action gives medical care on a 6+ of 1D10.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="4032-ba64-b5ed-4647" name="Suit Systems" hidden="false" targetId="539e-881c-c57e-43ee" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="99c3-bef2-0a94-520d" name="Ammo Reserve" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="5bec-00a0-fdb8-31d0" name="Ammo Reserve" hidden="false">
          <description>Ammo Rolls +1.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="32c9-78a8-b7ce-bce3" name="Suit Systems" hidden="false" targetId="539e-881c-c57e-43ee" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="6140-2c02-fd01-5163" name="Engineering Module" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="46ee-5054-0b55-5f00" name="Engineering Module" hidden="false">
          <description>An action makes a repair on a 6+ of 1D10.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="3be8-03d7-7164-43ee" name="Suit Systems" hidden="false" targetId="539e-881c-c57e-43ee" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="3953-5a88-ce69-0fc3" name="Bionic Integration" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="c7e8-5777-5ee1-250b" name="Suit Systems" hidden="false" targetId="539e-881c-c57e-43ee" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="8d91-ff62-b098-21d5" name="Force Field" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="92bc-1752-c6de-bef3" name="Suit Systems" hidden="false" targetId="539e-881c-c57e-43ee" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="88b5-955a-b42f-84c7" name="Gyrostabilizers" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="ac00-9570-ac78-3fe5" name="Suit Systems" hidden="false" targetId="539e-881c-c57e-43ee" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="89bb-bfe6-d9d4-0136" name="Command Module" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="4447-b86c-7222-6a46" name="Command Module" hidden="false">
          <description>An action gives the squad Initiative +2.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="bdee-2a8e-97ef-c003" name="Suit Systems" hidden="false" targetId="539e-881c-c57e-43ee" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="97e8-910e-b065-9b52" name="Stim Injector" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="5d6b-b364-1195-1f4b" name="Stim Injector" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="82b7-0fb0-5888-ac4f" name="Stim Injector" hidden="false">
          <description>Once a battle, Dodge, Initiative and Move are +1 for 1D6 turns, and -1 from then on.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="7984-683a-8ba6-48f5" name="Suit Systems" hidden="false" targetId="539e-881c-c57e-43ee" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="f0e9-c4fb-e689-5191" name="Scientific Sampler" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="9778-bb53-158d-e530" name="Scientific Sampler" hidden="false">
          <description>An action gives Detect +2.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="8991-a458-17e7-370a" name="Suit Systems" hidden="false" targetId="539e-881c-c57e-43ee" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="1702-6180-a97d-8abf" name="Power Amplifier" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="3efe-ac5c-53df-28ee" name="Suit Systems" hidden="false" targetId="539e-881c-c57e-43ee" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="c953-ba35-2c2b-ed88" name="Teleport" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="4f53-4649-d2bd-a770" name="Teleport" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐☐☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="3a23-d2d4-49e1-67e3" name="Teleport" hidden="false">
          <description>1D3 times a battle, move to any point of the map.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="d3b7-55a8-eb9d-33dc" name="Psionic Powers" hidden="false" targetId="bc13-b976-dfb2-695e" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="88e6-ccc9-37f0-fa0d" name="Slow Time" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="464d-82ee-80d8-b8d0" name="Slow Time" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="2840-696d-95e4-20fa" name="Slow Time" hidden="false">
          <description>Once a battle, twice the Action Points for 1D6 turns.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="e5bd-6213-2873-f28b" name="Psionic Powers" hidden="false" targetId="bc13-b976-dfb2-695e" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="0402-9674-d959-05ab" name="Psionic Blast" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="3711-2919-43ff-c159" name="Psionic Blast" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐☐☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="b889-b205-e6a9-1ce3" name="Psionic Blast" hidden="false">
          <description>1D3 times a battle, an attack with Range 18 and Damage +1 against which armor does not count.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="39e6-2bc8-080f-3521" name="Psionic Powers" hidden="false" targetId="bc13-b976-dfb2-695e" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="7a21-c61f-360f-3e94" name="Telepathy" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="44cd-fcf9-179d-1cf6" name="Telepathy" hidden="false">
          <description>Every 1D3 turns, Initiative and Detect +1D6.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="291d-ee18-0c0a-85f4" name="Psionic Powers" hidden="false" targetId="bc13-b976-dfb2-695e" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="ae92-c96b-a6f3-e98d" name="Precognition" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="d552-8d61-0429-1d00" name="Precognition" hidden="false">
          <description>Every 1D3 turns, Initiative and Detect +1D6.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="de0b-f54b-de60-63e3" name="Psionic Powers" hidden="false" targetId="bc13-b976-dfb2-695e" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="2cd9-9905-cc85-abe1" name="Fear Projection" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="888f-5722-711e-27a6" name="Fear Projection" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐☐☐☐☐☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="6fe6-ecb0-9d72-6301" name="Fear Projection" hidden="false">
          <description>1D6 times a battle, an enemy in sight routs for 1D3 turns.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="0b18-7756-908e-1e9a" name="Psionic Powers" hidden="false" targetId="bc13-b976-dfb2-695e" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="2861-4532-e581-47f0" name="Explosives" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="c900-094b-1f4c-32ec" name="Additional Equipment" hidden="false" targetId="1578-da99-021f-dd0e" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="67a4-3733-bb0d-a706" name="Communications Equipment" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="85eb-525b-1ea4-edc2" name="Additional Equipment" hidden="false" targetId="1578-da99-021f-dd0e" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="37aa-e5b8-f9b0-9b4d" name="Medical Devices" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="3ce6-c885-b59b-a399" name="Medical Devices" hidden="false">
          <description>A bonus to healing.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="323c-08ac-4e06-6a38" name="Additional Equipment" hidden="false" targetId="1578-da99-021f-dd0e" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="3225-2a54-ebfb-3cac" name="Mine Sweeper" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="e69b-f541-5da5-9f55" name="Mine Sweeper" hidden="false">
          <description>Detect +5 for mines.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="3f2c-04e6-58c0-fa1b" name="Additional Equipment" hidden="false" targetId="1578-da99-021f-dd0e" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="2899-e115-1593-4c81" name="Engineering Tools" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="35dd-bd89-4873-b8bb" name="Engineering Tools" hidden="false">
          <description>A bonus to repairs.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="c329-2360-a6a3-cee3" name="Additional Equipment" hidden="false" targetId="1578-da99-021f-dd0e" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="3071-d56a-3c3a-b2f9" name="Land Mines" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="563c-0813-5d21-7267" name="Land Mines" hidden="false">
          <description>Damage +3, Conceal +3, AOA 1.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="e4a7-4a82-4c24-db4c" name="Additional Equipment" hidden="false" targetId="1578-da99-021f-dd0e" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="21b9-4ca9-2ded-9ce3" name="Scientific Gear" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="f445-c6e8-1fbd-09af" name="Scientific Gear" hidden="false">
          <description>A bonus to detection.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="48d3-1449-c566-a7d8" name="Additional Equipment" hidden="false" targetId="1578-da99-021f-dd0e" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="6828-e865-9b97-b86d" name="Sureshot" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="08e8-f9f9-bad2-772b" name="Skills" hidden="false" targetId="d630-224e-d8fd-cee6" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="9dad-7363-5185-1901" name="Natural Leader" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="6d9f-e76e-0234-5206" name="Natural Leader" hidden="false">
          <description>Morale tests +1.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="56be-22b9-a482-d7dd" name="Skills" hidden="false" targetId="d630-224e-d8fd-cee6" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="5d9e-f89e-d560-dd4c" name="Medic" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="ac42-1908-a245-9c1d" name="Medic" hidden="false">
          <description>Healing rolls +1.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="9fb5-d191-e04d-3c47" name="Skills" hidden="false" targetId="d630-224e-d8fd-cee6" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="f4ec-6ba7-d70d-bdec" name="Mr. Fix It" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="1a48-0762-bd45-e897" name="Mr. Fix It" hidden="false">
          <description>Repair rolls +1.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="62f3-cfca-1cd5-392f" name="Skills" hidden="false" targetId="d630-224e-d8fd-cee6" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="d9ad-ab03-89bb-64d4" name="Strong Man" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="874c-dc64-a11e-5e55" name="Skills" hidden="false" targetId="d630-224e-d8fd-cee6" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="6153-10ca-59f9-992c" name="Brawler" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="f45e-95cd-b93f-9404" name="Skills" hidden="false" targetId="d630-224e-d8fd-cee6" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="ac50-da20-d4f2-d5f4" name="Tough Guy" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="bf48-089f-1285-36a8" name="Skills" hidden="false" targetId="d630-224e-d8fd-cee6" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="acac-fd69-cde1-54e9" name="Athletic" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="73af-0a7d-19de-e6fe" name="Skills" hidden="false" targetId="d630-224e-d8fd-cee6" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="2a1f-0ee9-e1f3-d574" name="Sentry" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="ad6d-7daa-fd5a-0e51" name="Skills" hidden="false" targetId="d630-224e-d8fd-cee6" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="e6fe-6a5e-946b-bca4" name="Sneaky" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="294b-d3c7-ac49-4c4d" name="Skills" hidden="false" targetId="d630-224e-d8fd-cee6" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="256b-97db-1ee6-9d7a" name="Reflexes" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="d1f6-c2f1-158f-085f" name="Skills" hidden="false" targetId="d630-224e-d8fd-cee6" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="df6a-2c30-6e54-5802" name="Pack Rat" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="cb40-48dd-32aa-828d" name="Skills" hidden="false" targetId="d630-224e-d8fd-cee6" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="c1cb-0548-de80-ecaa" name="Empath" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="b84e-6270-f617-db6f" name="Skills" hidden="false" targetId="d630-224e-d8fd-cee6" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="2b90-fe64-7e65-194a" name="Trigger Finger" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="8f6c-9f53-090a-8408" name="Skills" hidden="false" targetId="d630-224e-d8fd-cee6" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="c6a9-1bf0-2a68-6be9" name="Natural Armor" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="71ae-801e-7862-1e41" name="Heritage" hidden="false" targetId="1d10-4d01-2d01-44e5" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="620d-719e-bec4-e384" name="Negative Rolls" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="cf60-656b-b7ac-aba7" name="Negative Rolls" hidden="false">
          <description>The skills under this count against the figure.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="39b4-1e6d-4ac2-0a14" name="Heritage" hidden="false" targetId="1d10-4d01-2d01-44e5" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="3752-635e-6969-ced1" name="Negative Skills" hidden="false" collective="false" import="true" defaultSelectionEntryId="none">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="f706-f4d6-0013-8daf" type="min"/>
            <constraint field="selections" scope="parent" value="6" shared="true" includeChildSelections="false" id="513d-e916-d5c3-256f" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="df8a-44ce-c34b-75fc" name="Sureshot" hidden="false" collective="false" import="true" targetId="6828-e865-9b97-b86d" type="selectionEntry"/>
            <entryLink id="fa1f-b7e9-1626-58c1" name="Natural Leader" hidden="false" collective="false" import="true" targetId="9dad-7363-5185-1901" type="selectionEntry"/>
            <entryLink id="b9a4-6dd4-d9f5-bed4" name="Medic" hidden="false" collective="false" import="true" targetId="5d9e-f89e-d560-dd4c" type="selectionEntry"/>
            <entryLink id="37f2-cb5a-d674-b6a8" name="Mr. Fix It" hidden="false" collective="false" import="true" targetId="f4ec-6ba7-d70d-bdec" type="selectionEntry"/>
            <entryLink id="cee4-ad27-6671-3fdd" name="Strong Man" hidden="false" collective="false" import="true" targetId="d9ad-ab03-89bb-64d4" type="selectionEntry"/>
            <entryLink id="c534-5b65-e0f2-d453" name="Brawler" hidden="false" collective="false" import="true" targetId="6153-10ca-59f9-992c" type="selectionEntry"/>
            <entryLink id="e6d2-e741-57e6-30f6" name="Tough Guy" hidden="false" collective="false" import="true" targetId="ac50-da20-d4f2-d5f4" type="selectionEntry"/>
            <entryLink id="1b8c-185c-4f4a-e661" name="Athletic" hidden="false" collective="false" import="true" targetId="acac-fd69-cde1-54e9" type="selectionEntry"/>
            <entryLink id="de96-376a-eb29-9b62" name="Sentry" hidden="false" collective="false" import="true" targetId="2a1f-0ee9-e1f3-d574" type="selectionEntry"/>
            <entryLink id="bb60-e991-70da-ccf4" name="Sneaky" hidden="false" collective="false" import="true" targetId="e6fe-6a5e-946b-bca4" type="selectionEntry"/>
            <entryLink id="e278-0b8d-c3b6-04ac" name="Reflexes" hidden="false" collective="false" import="true" targetId="256b-97db-1ee6-9d7a" type="selectionEntry"/>
            <entryLink id="893c-2065-5e24-876c" name="Pack Rat" hidden="false" collective="false" import="true" targetId="df6a-2c30-6e54-5802" type="selectionEntry"/>
            <entryLink id="7b0f-72bc-9b13-4f4a" name="Empath" hidden="false" collective="false" import="true" targetId="c1cb-0548-de80-ecaa" type="selectionEntry"/>
            <entryLink id="0498-28bb-c5cd-fc80" name="Trigger Finger" hidden="false" collective="false" import="true" targetId="2b90-fe64-7e65-194a" type="selectionEntry"/>
          </entryLinks>
        </selectionEntryGroup>
      </selectionEntryGroups>
    </selectionEntry>
    <selectionEntry id="25c5-0d1a-dc64-c7ed" name="Missile Racks" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="73e8-262e-71a0-38ca" name="Missile Racks" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="set" field="75ce-3be4-e87e-1c65" value="+6">
              <conditions>
                <condition field="selections" scope="25c5-0d1a-dc64-c7ed" value="1" shared="true" includeChildSelections="false" childId="47be-eb6e-503f-aed4" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="75ce-3be4-e87e-1c65" value="+15">
              <conditions>
                <condition field="selections" scope="25c5-0d1a-dc64-c7ed" value="1" shared="true" includeChildSelections="false" childId="0a75-42a6-a03c-9429" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d02f-a438-99ec-405a" value="7">
              <conditions>
                <condition field="selections" scope="25c5-0d1a-dc64-c7ed" value="1" shared="true" includeChildSelections="false" childId="47be-eb6e-503f-aed4" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d02f-a438-99ec-405a" value="1">
              <conditions>
                <condition field="selections" scope="25c5-0d1a-dc64-c7ed" value="1" shared="true" includeChildSelections="false" childId="0a75-42a6-a03c-9429" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">0</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">*</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">240</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">*</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">1</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">5</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="ad42-e9c6-6734-b682" name="Large Weapon" hidden="false" targetId="e4e7-b2cc-1213-7d51" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="5e8c-57a7-8f36-e64b" name="Large Weapons" hidden="false" targetId="2af5-eee9-92ce-8a3d" primary="false"/>
        <categoryLink id="9678-e519-679c-7746" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="8c82-4433-7736-e4a9" name="Loads" hidden="false" collective="false" import="true">
          <entryLinks>
            <entryLink id="a0ec-704f-8709-22bf" name="Plasma Missile" hidden="false" collective="false" import="true" targetId="47be-eb6e-503f-aed4" type="selectionEntry"/>
            <entryLink id="2aa1-b61f-d7e6-9e73" name="Armor Piercing Missile" hidden="false" collective="false" import="true" targetId="0a75-42a6-a03c-9429" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="069b-f4ea-330e-302f" value="0">
                  <conditions>
                    <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="47be-eb6e-503f-aed4" type="atLeast"/>
                  </conditions>
                </modifier>
              </modifiers>
              <constraints>
                <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="069b-f4ea-330e-302f" type="max">
                  <comment>Limit of the rulebook [DT-9]: Each weapon is loaded with a single kind of ammunition, which must fit it</comment>
                </constraint>
              </constraints>
            </entryLink>
          </entryLinks>
        </selectionEntryGroup>
      </selectionEntryGroups>
    </selectionEntry>
    <selectionEntry id="40f4-5060-871a-e617" name="Magnetic Autocannon" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="5dc7-a2d2-93b4-2c19" name="Magnetic Autocannon" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <modifiers>
            <modifier type="set" field="75ce-3be4-e87e-1c65" value="+12">
              <conditions>
                <condition field="selections" scope="40f4-5060-871a-e617" value="1" shared="true" includeChildSelections="false" childId="e5ff-c686-77fe-bb97" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="75ce-3be4-e87e-1c65" value="+5">
              <conditions>
                <condition field="selections" scope="40f4-5060-871a-e617" value="1" shared="true" includeChildSelections="false" childId="b989-a533-0f4c-9b82" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d02f-a438-99ec-405a" value="1">
              <conditions>
                <condition field="selections" scope="40f4-5060-871a-e617" value="1" shared="true" includeChildSelections="false" childId="e5ff-c686-77fe-bb97" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d02f-a438-99ec-405a" value="4">
              <conditions>
                <condition field="selections" scope="40f4-5060-871a-e617" value="1" shared="true" includeChildSelections="false" childId="b989-a533-0f4c-9b82" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">0</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">*</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">120</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">*</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">2</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">4</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="7a3c-1a6f-963e-64c0" name="Large Weapon" hidden="false" targetId="e4e7-b2cc-1213-7d51" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="6a72-c697-f9ed-9c80" name="Large Weapons" hidden="false" targetId="2af5-eee9-92ce-8a3d" primary="false"/>
        <categoryLink id="d091-0a04-76d1-4905" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="a5c9-4bd4-dc18-e757" name="Loads" hidden="false" collective="false" import="true">
          <entryLinks>
            <entryLink id="15f1-9520-2d6c-5f95" name="Armor Piercing Shell" hidden="false" collective="false" import="true" targetId="e5ff-c686-77fe-bb97" type="selectionEntry"/>
            <entryLink id="714e-7c06-6d59-0429" name="High Explosive Shell" hidden="false" collective="false" import="true" targetId="b989-a533-0f4c-9b82" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="5c8f-be69-f4f1-cd33" value="0">
                  <conditions>
                    <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e5ff-c686-77fe-bb97" type="atLeast"/>
                  </conditions>
                </modifier>
              </modifiers>
              <constraints>
                <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="5c8f-be69-f4f1-cd33" type="max">
                  <comment>Limit of the rulebook [DT-9]: Each weapon is loaded with a single kind of ammunition, which must fit it</comment>
                </constraint>
              </constraints>
            </entryLink>
          </entryLinks>
        </selectionEntryGroup>
      </selectionEntryGroups>
    </selectionEntry>
    <selectionEntry id="d11f-64f4-2df6-426f" name="Particle Accelerator" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="6a49-9893-6469-ee03" name="Particle Accelerator" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">0</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">+7</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">160</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">2</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">2</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">3</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="67ed-03cb-d6e3-53c3" name="Large Weapon" hidden="false" targetId="e4e7-b2cc-1213-7d51" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="0844-4d99-a80c-69eb" name="Large Weapons" hidden="false" targetId="2af5-eee9-92ce-8a3d" primary="false"/>
        <categoryLink id="e44d-a86d-ed5a-af6b" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="31b5-f4d0-b5e0-1391" name="Plasma Projector" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="a839-8812-bad0-c336" name="Plasma Projector" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">0</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">+10</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">40</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">3</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">1</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">4</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="05fa-5d24-bd66-e700" name="Large Weapon" hidden="false" targetId="e4e7-b2cc-1213-7d51" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="8f74-b07b-b14a-9d3d" name="Large Weapons" hidden="false" targetId="2af5-eee9-92ce-8a3d" primary="false"/>
        <categoryLink id="0266-8ea9-fafb-a64a" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="e79a-0de4-eb38-8806" name="High Energy Laser" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="04ca-2a6f-7682-99b6" name="High Energy Laser" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">0</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">+5</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">200</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">1</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">2</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">3</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="2c97-fa8f-2556-9b03" name="Large Weapon" hidden="false" targetId="e4e7-b2cc-1213-7d51" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="94a2-fe7e-cdaa-8e70" name="Large Weapons" hidden="false" targetId="2af5-eee9-92ce-8a3d" primary="false"/>
        <categoryLink id="468d-cb56-2b00-08f3" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="3a1f-7233-8c68-ec88" name="Gaussian Field Emitter" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="d959-2d2f-15c9-0a2b" name="Gaussian Field Emitter" hidden="false" typeId="80f2-4b67-16bd-5daa" typeName="Weapon">
          <characteristics>
            <characteristic name="Weapon Accuracy" typeId="574e-4afd-addf-0e01">0</characteristic>
            <characteristic name="Damage" typeId="75ce-3be4-e87e-1c65">*</characteristic>
            <characteristic name="Range" typeId="59d2-d918-ae91-f717">60</characteristic>
            <characteristic name="AOA" typeId="d02f-a438-99ec-405a">5</characteristic>
            <characteristic name="ROF" typeId="ea54-3873-cdbf-78b6">1</characteristic>
            <characteristic name="Ammo" typeId="d0aa-0ef0-9afc-3cac">4</characteristic>
            <characteristic name="Reload" typeId="a783-4647-7054-9b77">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="da7a-89c6-b073-31ae" name="Large Weapon" hidden="false" targetId="e4e7-b2cc-1213-7d51" type="rule"/>
        <infoLink id="2f4c-2bb7-9be1-3eaa" name="Gauss" hidden="false" targetId="9faa-6f28-afc6-df14" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="24db-6e14-c339-ae62" name="Large Weapons" hidden="false" targetId="2af5-eee9-92ce-8a3d" primary="false"/>
        <categoryLink id="02b4-e7c1-8107-95d3" name="Weapons" hidden="false" targetId="45db-37e3-eccd-3117" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="f470-4be8-9d0e-7087" name="Shotgun Shells" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="af5e-c11f-2a0d-3dbe" name="Shotgun Shells" hidden="false">
          <description>Penetration Roll -1, Damage Roll +1.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="5589-41d5-bd93-8c96" name="Bolter Ammo" hidden="false" targetId="f3fa-d05d-b8ae-7dd4" primary="false"/>
        <categoryLink id="575b-edce-7c7f-85a8" name="Ammunition" hidden="false" targetId="bd48-4b26-0e03-568d" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="ae8e-a1c4-db91-f06f" name="Armor-piercing" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="8d7e-b063-31c4-a89c" name="Armor-piercing" hidden="false">
          <description>Penetration Roll +1.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="ba3d-4c1c-a124-aad1" name="Bolter Ammo" hidden="false" targetId="f3fa-d05d-b8ae-7dd4" primary="false"/>
        <categoryLink id="3efe-684f-6fcd-effa" name="Ammunition" hidden="false" targetId="bd48-4b26-0e03-568d" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="2fac-f48c-a2f3-5805" name="Hollow Tip" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="f9cc-02d1-022f-3fd1" name="Hollow Tip" hidden="false">
          <description>Damage Roll +1.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="e9f9-bfd6-06ce-373a" name="Bolter Ammo" hidden="false" targetId="f3fa-d05d-b8ae-7dd4" primary="false"/>
        <categoryLink id="508b-b033-10bc-f7ba" name="Ammunition" hidden="false" targetId="bd48-4b26-0e03-568d" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="a4f6-ea1e-cca1-ddb9" name="Tracer" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="8b59-019c-cf80-bcf5" name="Bolter Ammo" hidden="false" targetId="f3fa-d05d-b8ae-7dd4" primary="false"/>
        <categoryLink id="eff2-ee29-cff2-30f6" name="Ammunition" hidden="false" targetId="bd48-4b26-0e03-568d" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="e1b0-3038-e6fd-42cc" name="Caseless" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="7ca5-343b-080b-5f93" name="Bolter Ammo" hidden="false" targetId="f3fa-d05d-b8ae-7dd4" primary="false"/>
        <categoryLink id="764a-0cd9-bf22-e820" name="Ammunition" hidden="false" targetId="bd48-4b26-0e03-568d" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="79ae-8a95-f84f-0baa" name="Large Clip" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="0ac8-051e-fed7-e9fa" name="Large Clip" hidden="false">
          <description>Ammo Roll +1.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="b56f-0ab0-6672-025c" name="Bolter Ammo" hidden="false" targetId="f3fa-d05d-b8ae-7dd4" primary="false"/>
        <categoryLink id="1278-15b8-5434-96a8" name="Ammunition" hidden="false" targetId="bd48-4b26-0e03-568d" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="6ece-05f5-20ed-ced5" name="Flechette" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="eabb-2aff-9fb1-bc86" name="Flechette" hidden="false">
          <description>Penetration Roll -1.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="2176-b750-c69d-1ba2" name="Bolter Ammo" hidden="false" targetId="f3fa-d05d-b8ae-7dd4" primary="false"/>
        <categoryLink id="1ce3-d4da-8ba2-bade" name="Ammunition" hidden="false" targetId="bd48-4b26-0e03-568d" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="8c7c-0f7e-fe14-9306" name="Burster" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="9cba-3d6e-9bb2-4ed5" name="Burster" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="99fb-9a9b-0eee-ee8d" name="Burster" hidden="false">
          <description>AOA 3, Damage Roll +1.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="853c-ffd9-018c-4a3b" name="Super Ammo" hidden="false" targetId="8fc1-8fc9-89c1-1f7b" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="7aef-3a7f-23cd-d0eb" name="Micro Missile" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="8d05-0eae-074f-9026" name="Micro Missile" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="5b45-226d-0939-f241" name="Micro Missile" hidden="false">
          <description>Accuracy +3, Penetration Roll +1.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="8b0d-6562-2ed4-3033" name="Super Ammo" hidden="false" targetId="8fc1-8fc9-89c1-1f7b" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="269e-9dca-5749-f6d6" name="Hot Flash" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="34c5-63f5-1411-5aba" name="Hot Flash" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="37ba-6c7f-dd28-81e9" name="Hot Flash" hidden="false">
          <description>Damage Roll +4.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="8da0-101b-e0bf-71ed" name="Super Ammo" hidden="false" targetId="8fc1-8fc9-89c1-1f7b" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="d630-8447-e314-7e16" name="Grape Shot" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="130a-88a4-9293-782f" name="Grape Shot" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="c37e-467c-ed14-6bc8" name="Grape Shot" hidden="false">
          <description>Accuracy +4, Damage Roll +1, half Range.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="75ef-6a08-3083-dc88" name="Super Ammo" hidden="false" targetId="8fc1-8fc9-89c1-1f7b" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="3fbd-ee17-252f-aeca" name="Hunter Seeker" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="19a2-40f2-5650-c22c" name="Hunter Seeker" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="0d50-c268-743e-c1c9" name="Hunter Seeker" hidden="false">
          <description>Accuracy +2, double Range.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="d84b-9f71-3a79-2aa7" name="Super Ammo" hidden="false" targetId="8fc1-8fc9-89c1-1f7b" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="193c-2335-1eed-6964" name="Safe Cracker" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="32d0-57d1-ab65-27ef" name="Safe Cracker" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="ea0e-3b10-b585-3f03" name="Safe Cracker" hidden="false">
          <description>Penetration Roll +3, Damage Roll +1.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="f488-2431-994b-badd" name="Super Ammo" hidden="false" targetId="8fc1-8fc9-89c1-1f7b" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="c035-6790-2527-21f8" name="Plasma Shell" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="8093-eb78-fc50-4c01" name="Plasma Shell" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="8b73-22c8-33cd-8d7a" name="Plasma Shell" hidden="false">
          <description>AOA 2, Damage Roll +2.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="7ba8-bf20-27ff-7349" name="Super Ammo" hidden="false" targetId="8fc1-8fc9-89c1-1f7b" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="07a1-79b8-449b-60ac" name="Screamer" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="0083-09fa-0386-04ab" name="Screamer" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="71cb-99cf-744e-ffc4" name="Screamer" hidden="false">
          <description>The target routs for 1D3 turns.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="f681-0521-7db9-6ec6" name="Super Ammo" hidden="false" targetId="8fc1-8fc9-89c1-1f7b" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="f406-891e-c810-f121" name="Numb Numb" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="6951-e8c5-28c5-360b" name="Numb Numb" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="0121-da88-b1b1-b298" name="Numb Numb" hidden="false">
          <description>Accuracy +1.</description>
        </rule>
      </rules>
      <infoLinks>
        <infoLink id="1b1e-929e-5ddc-d3ba" name="Gauss" hidden="false" targetId="9faa-6f28-afc6-df14" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="5ce7-af56-d420-3022" name="Super Ammo" hidden="false" targetId="8fc1-8fc9-89c1-1f7b" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="bcc9-cabc-0c3f-12a5" name="Brain Bullet" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="0b94-b8b9-41c8-3141" name="Brain Bullet" hidden="false" typeId="8e37-c26f-fcc2-730b" typeName="In play">
          <characteristics>
            <characteristic name="Tick" typeId="6da3-ef25-fc54-f955">☐</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="98de-f4ed-f770-f6a9" name="Brain Bullet" hidden="false">
          <description>Range 18, Damage +1, and armor does not count.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="4e18-24ce-4caf-1113" name="Super Ammo" hidden="false" targetId="8fc1-8fc9-89c1-1f7b" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="abfa-048b-1b58-254a" name="Plasma Missile" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="c8e6-e3c6-7a8a-97ef" name="Missiles" hidden="false" targetId="4665-4ae5-b111-cdf1" primary="false"/>
        <categoryLink id="da94-d88e-33fa-9fdd" name="Ammunition" hidden="false" targetId="bd48-4b26-0e03-568d" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="8f7c-99ef-8b53-40f6" name="Armor Piercing Missile" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="30e5-a771-4a51-3e56" name="Missiles" hidden="false" targetId="4665-4ae5-b111-cdf1" primary="false"/>
        <categoryLink id="c07b-8954-1512-e371" name="Ammunition" hidden="false" targetId="bd48-4b26-0e03-568d" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="47be-eb6e-503f-aed4" name="Plasma Missile" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="4e5c-87d1-5139-8563" name="Missiles" hidden="false" targetId="4665-4ae5-b111-cdf1" primary="false"/>
        <categoryLink id="6663-7362-e128-a5ed" name="Ammunition" hidden="false" targetId="bd48-4b26-0e03-568d" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="0a75-42a6-a03c-9429" name="Armor Piercing Missile" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="710a-bf80-9cde-003d" name="Missiles" hidden="false" targetId="4665-4ae5-b111-cdf1" primary="false"/>
        <categoryLink id="e9bf-0364-6231-45c7" name="Ammunition" hidden="false" targetId="bd48-4b26-0e03-568d" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="e5ff-c686-77fe-bb97" name="Armor Piercing Shell" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="fc0b-2694-44ca-a3b3" name="Autocannon Shells" hidden="false" targetId="9524-fdc6-b15f-5fa0" primary="false"/>
        <categoryLink id="050d-0e05-1f8d-3713" name="Ammunition" hidden="false" targetId="bd48-4b26-0e03-568d" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="b989-a533-0f4c-9b82" name="High Explosive Shell" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="1150-9326-9d6c-e1a5" name="Autocannon Shells" hidden="false" targetId="9524-fdc6-b15f-5fa0" primary="false"/>
        <categoryLink id="ba95-10e8-c572-0857" name="Ammunition" hidden="false" targetId="bd48-4b26-0e03-568d" primary="false"/>
      </categoryLinks>
    </selectionEntry>
  </sharedSelectionEntries>
  <sharedSelectionEntryGroups>
    <selectionEntryGroup id="4fef-689d-0101-de82" name="Ranks" hidden="false" collective="false" import="true">
      <entryLinks>
        <entryLink id="2e72-d2bb-caf6-ef2e" name="Squad Leader" hidden="false" collective="false" import="true" targetId="0851-d30d-1ab7-3e8f" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="266f-059d-367e-f111" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="5553-f394-c28b-c5f9" name="Officer" hidden="false" collective="false" import="true" targetId="6667-aeb9-626e-615b" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="e650-e466-c0ef-9b8c" type="max"/>
          </constraints>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="fb66-1956-ce19-eb5e" name="Armor" hidden="false" collective="false" import="true" defaultSelectionEntryId="6e08-ca2c-8bf2-be91">
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="b9b2-dd7e-543f-7cee" type="min"/>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="f268-e86f-15fe-e27f" type="max"/>
      </constraints>
      <entryLinks>
        <entryLink id="2481-281b-0988-999b" name="No Armor" hidden="false" collective="false" import="true" targetId="25e6-ffc0-7ace-cfc2" type="selectionEntry"/>
        <entryLink id="9a1d-659d-2b4b-b765" name="Fabrics" hidden="false" collective="false" import="true" targetId="1dae-464d-9c26-ff71" type="selectionEntry"/>
        <entryLink id="9bc9-8797-e107-3016" name="Vacc Suit" hidden="false" collective="false" import="true" targetId="cc51-971f-9fbb-b0a8" type="selectionEntry"/>
        <entryLink id="3f14-b251-5142-99a0" name="Riot Gear" hidden="false" collective="false" import="true" targetId="7d30-dd15-a220-212f" type="selectionEntry"/>
        <entryLink id="ad11-4a5f-1ba9-c3b2" name="Ablation Suit" hidden="false" collective="false" import="true" targetId="5aa3-9b4a-0b9d-449b" type="selectionEntry"/>
        <entryLink id="57d3-7be9-e353-b278" name="Exoskeleton" hidden="false" collective="false" import="true" targetId="e68e-d558-2b52-944d" type="selectionEntry"/>
        <entryLink id="4d98-585f-a2cb-e095" name="Impact Armor" hidden="false" collective="false" import="true" targetId="0e83-8f52-32eb-1a0e" type="selectionEntry"/>
        <entryLink id="2b0f-9338-3eef-3208" name="Battle Rig" hidden="false" collective="false" import="true" targetId="2ee2-dedb-6ab5-0244" type="selectionEntry"/>
        <entryLink id="6e08-ca2c-8bf2-be91" name="Power Armor" hidden="false" collective="false" import="true" targetId="5c2f-3d19-5361-843c" type="selectionEntry">
          <categoryLinks>
            <categoryLink id="01b2-950c-e4dd-ae0a" name="Powered Armor" hidden="false" targetId="e72a-c3cd-a2b0-0771" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="12f7-dac3-edc7-8a9d" name="Assault Armor" hidden="false" collective="false" import="true" targetId="11e6-fb3a-ad26-3edf" type="selectionEntry">
          <categoryLinks>
            <categoryLink id="cfb4-293c-6325-6556" name="Powered Armor" hidden="false" targetId="e72a-c3cd-a2b0-0771" primary="false"/>
          </categoryLinks>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="a9cf-cb0c-29ce-85c3" name="Sidearm" hidden="false" collective="false" import="true" defaultSelectionEntryId="none">
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="1207-18f3-0a43-97f9" type="min"/>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="378d-6cb1-af57-9964" type="max"/>
      </constraints>
      <entryLinks>
        <entryLink id="e858-d10e-d49b-0d96" name="Bolter Pistol" hidden="false" collective="false" import="true" targetId="27c0-8da8-8f61-58b9" type="selectionEntry"/>
        <entryLink id="52d6-3692-46f0-9b7b" name="Blaster Pistol" hidden="false" collective="false" import="true" targetId="0589-00f2-96d4-cb39" type="selectionEntry"/>
        <entryLink id="86b7-a299-506a-b49d" name="Laser Pistol" hidden="false" collective="false" import="true" targetId="9e80-c14b-6965-a013" type="selectionEntry"/>
        <entryLink id="2ddc-45b5-ed13-dfa0" name="Flamer Pistol" hidden="false" collective="false" import="true" targetId="b765-8f1a-960b-0e18" type="selectionEntry"/>
        <entryLink id="e68c-6b65-c703-5f37" name="Plasma Pistol" hidden="false" collective="false" import="true" targetId="8275-81dd-03df-ee00" type="selectionEntry"/>
        <entryLink id="0b61-b190-260d-83b8" name="Gauss Pistol" hidden="false" collective="false" import="true" targetId="9c90-0a46-db6d-c363" type="selectionEntry"/>
        <entryLink id="fcc5-32e3-3cc3-47ba" name="Needler Pistol" hidden="false" collective="false" import="true" targetId="149c-d56d-8d87-0984" type="selectionEntry"/>
        <entryLink id="91a8-dbc0-8f36-2e5b" name="Star Caster Pistol" hidden="false" collective="false" import="true" targetId="e6e8-19a5-e896-860c" type="selectionEntry"/>
        <entryLink id="742b-c1ed-beb4-1d88" name="Twin Bolter Pistol" hidden="false" collective="false" import="true" targetId="f047-2fa4-20b8-0900" type="selectionEntry"/>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="7cde-9e70-c68a-a655" name="Main Weapon" hidden="false" collective="false" import="true">
      <entryLinks>
        <entryLink id="3878-579d-c930-5b41" name="Laser Rifle" hidden="false" collective="false" import="true" targetId="7d6e-e763-ac4e-83c6" type="selectionEntry">
          <categoryLinks>
            <categoryLink id="e7f0-3362-a506-81e1" name="Main Weapon" hidden="false" targetId="ca4e-94f0-ef3b-89e4" primary="false"/>
            <categoryLink id="a6c3-15a0-8773-458c" name="Main Weapon" hidden="false" targetId="361d-7395-632b-e2ad" primary="false"/>
            <categoryLink id="a909-ae0a-931f-5acd" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="c524-1aa4-b7e5-e38f" name="Blaster Rifle" hidden="false" collective="false" import="true" targetId="d47f-1548-e79a-c047" type="selectionEntry">
          <categoryLinks>
            <categoryLink id="014a-c8af-9c56-53f6" name="Main Weapon" hidden="false" targetId="6c09-e4d3-17a4-1531" primary="false"/>
            <categoryLink id="3039-647f-abb1-913f" name="Main Weapon" hidden="false" targetId="361d-7395-632b-e2ad" primary="false"/>
            <categoryLink id="7449-0477-98ca-fd7a" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="4db6-c729-079c-ff88" name="Bolter Assault Rifle" hidden="false" collective="false" import="true" targetId="2735-f764-d53a-75ee" type="selectionEntry">
          <categoryLinks>
            <categoryLink id="311d-c2f4-70ff-8451" name="Main Weapon" hidden="false" targetId="77f4-40f1-d77f-98b9" primary="false"/>
            <categoryLink id="207f-350c-94fc-9337" name="Main Weapon" hidden="false" targetId="361d-7395-632b-e2ad" primary="false"/>
            <categoryLink id="6ad5-1332-1ce3-fa1b" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="3cb5-ebb8-cd47-dddf" name="Bolter SMG" hidden="false" collective="false" import="true" targetId="f02c-36d4-2c5b-6aeb" type="selectionEntry">
          <categoryLinks>
            <categoryLink id="2b5a-349b-0da9-eded" name="Main Weapon" hidden="false" targetId="f7e4-f119-a3ef-b1b4" primary="false"/>
            <categoryLink id="e9c0-c62f-722c-c5fc" name="Main Weapon" hidden="false" targetId="361d-7395-632b-e2ad" primary="false"/>
            <categoryLink id="605b-1460-e37e-f444" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="73b2-9541-13f9-a802" name="Laser Sniper Rifle" hidden="false" collective="false" import="true" targetId="1aab-d09f-2ed1-462c" type="selectionEntry">
          <categoryLinks>
            <categoryLink id="80b4-d098-c94d-d94d" name="Main Weapon" hidden="false" targetId="d35b-690b-3a3d-b1e8" primary="false"/>
            <categoryLink id="191f-cf9d-7e56-40c3" name="Main Weapon" hidden="false" targetId="361d-7395-632b-e2ad" primary="false"/>
            <categoryLink id="13a2-aa84-50ad-aad2" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="5592-65cf-ee06-079a" name="Plasma Rifle" hidden="false" collective="false" import="true" targetId="dd42-b172-577f-688e" type="selectionEntry">
          <categoryLinks>
            <categoryLink id="308c-5ce7-85bb-de1e" name="Main Weapon" hidden="false" targetId="49cc-09cf-2e81-83f4" primary="false"/>
            <categoryLink id="2d10-8843-4507-894b" name="Main Weapon" hidden="false" targetId="361d-7395-632b-e2ad" primary="false"/>
            <categoryLink id="eebb-0282-eea8-593b" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="fb9c-2bbe-6973-b6b5" name="Bolter Squad Gun" hidden="false" collective="false" import="true" targetId="2860-11c3-a20b-d674" type="selectionEntry">
          <categoryLinks>
            <categoryLink id="b70b-9eac-23f3-5b82" name="Main Weapon" hidden="false" targetId="d8fd-618b-8b6a-b2d6" primary="false"/>
            <categoryLink id="d769-3e80-6908-b5b8" name="Main Weapon" hidden="false" targetId="eb2c-a6d4-43de-2d1a" primary="false"/>
            <categoryLink id="b3e5-be85-458a-2199" name="Main Weapon" hidden="false" targetId="361d-7395-632b-e2ad" primary="false"/>
            <categoryLink id="fd59-ef85-63be-8cbd" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="285d-dfa0-4b55-4d46" name="Grenade Launcher" hidden="false" collective="false" import="true" targetId="8ee6-4841-dc49-29aa" type="selectionEntry">
          <categoryLinks>
            <categoryLink id="f8b7-b0eb-4fdc-1d80" name="Main Weapon" hidden="false" targetId="d0ab-a4df-b94d-4ad7" primary="false"/>
            <categoryLink id="950d-a1fc-ef54-f2a8" name="Main Weapon" hidden="false" targetId="361d-7395-632b-e2ad" primary="false"/>
            <categoryLink id="86d9-ac05-f7c9-5026" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="2426-dd47-23a5-e871" name="Star Caster" hidden="false" collective="false" import="true" targetId="1336-af42-6a91-adb9" type="selectionEntry">
          <categoryLinks>
            <categoryLink id="f4a6-5b15-ca30-a9bf" name="Main Weapon" hidden="false" targetId="273a-a9ec-9b0b-bc60" primary="false"/>
            <categoryLink id="4ce9-033e-3891-ee0d" name="Main Weapon" hidden="false" targetId="361d-7395-632b-e2ad" primary="false"/>
            <categoryLink id="aa78-de78-7e4e-8920" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="7fea-2e49-e289-c2a3" name="Flamer" hidden="false" collective="false" import="true" targetId="64aa-2613-6c40-9d8e" type="selectionEntry">
          <categoryLinks>
            <categoryLink id="e8fc-5166-09bc-2c2b" name="Main Weapon" hidden="false" targetId="e93d-08b9-e559-6690" primary="false"/>
            <categoryLink id="96f9-ab08-2758-0417" name="Main Weapon" hidden="false" targetId="361d-7395-632b-e2ad" primary="false"/>
            <categoryLink id="0560-4005-95ea-9b65" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="770d-8dc1-38e3-12ac" name="Gauss Rifle" hidden="false" collective="false" import="true" targetId="321a-1a1b-1110-32b8" type="selectionEntry">
          <categoryLinks>
            <categoryLink id="1a65-f08b-34a3-f542" name="Main Weapon" hidden="false" targetId="fd91-2f02-712a-37ce" primary="false"/>
            <categoryLink id="31f9-a7ea-83d1-9d2c" name="Main Weapon" hidden="false" targetId="361d-7395-632b-e2ad" primary="false"/>
            <categoryLink id="15b6-0af6-e6c3-6b90" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="799e-67a9-9ef8-6a0e" name="Continuous Wave Lasgun" hidden="false" collective="false" import="true" targetId="471c-10d1-cb6a-3230" type="selectionEntry">
          <categoryLinks>
            <categoryLink id="f7b4-551e-abb9-dfcd" name="Main Weapon" hidden="false" targetId="d8fd-618b-8b6a-b2d6" primary="false"/>
            <categoryLink id="1183-6660-173b-581f" name="Main Weapon" hidden="false" targetId="b102-b48f-a78c-aacc" primary="false"/>
            <categoryLink id="0be0-ef9c-74a2-8e49" name="Main Weapon" hidden="false" targetId="361d-7395-632b-e2ad" primary="false"/>
            <categoryLink id="eac9-502f-8836-32c0" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="a481-6963-78c6-ef11" name="Missile Launcher" hidden="false" collective="false" import="true" targetId="f48c-7f5e-3d20-957b" type="selectionEntry">
          <categoryLinks>
            <categoryLink id="787b-c294-8a29-de1c" name="Main Weapon" hidden="false" targetId="d8fd-618b-8b6a-b2d6" primary="false"/>
            <categoryLink id="3168-457e-f40f-b01e" name="Main Weapon" hidden="false" targetId="587c-0652-415a-0910" primary="false"/>
            <categoryLink id="d501-1f03-78c2-fb21" name="Main Weapon" hidden="false" targetId="361d-7395-632b-e2ad" primary="false"/>
            <categoryLink id="b2c5-ef94-fbfb-e998" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="b9d1-e147-7682-b401" name="Grenade Mortar" hidden="false" collective="false" import="true" targetId="27b5-dcbe-e7e5-f3a8" type="selectionEntry">
          <categoryLinks>
            <categoryLink id="1fdd-8900-63c3-6cc3" name="Main Weapon" hidden="false" targetId="d8fd-618b-8b6a-b2d6" primary="false"/>
            <categoryLink id="adff-a545-1d81-8ebd" name="Main Weapon" hidden="false" targetId="aec2-7c5e-be9b-e0ad" primary="false"/>
            <categoryLink id="a58f-0309-ba3b-9ea4" name="Main Weapon" hidden="false" targetId="361d-7395-632b-e2ad" primary="false"/>
            <categoryLink id="efaf-c94c-2a29-4370" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="81f9-0ba2-46ad-4fdc" name="Rail Gun" hidden="false" collective="false" import="true" targetId="e025-d629-ecfd-9c84" type="selectionEntry">
          <categoryLinks>
            <categoryLink id="242b-5e90-0746-1618" name="Main Weapon" hidden="false" targetId="d8fd-618b-8b6a-b2d6" primary="false"/>
            <categoryLink id="3d65-b56f-e339-2b46" name="Main Weapon" hidden="false" targetId="41d0-a4a7-1aa2-bb41" primary="false"/>
            <categoryLink id="d241-c2fd-9b8c-56c1" name="Main Weapon" hidden="false" targetId="361d-7395-632b-e2ad" primary="false"/>
            <categoryLink id="0bfd-ceb0-f666-9a76" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="3905-97fb-12e0-dc66" name="Plasma Generator" hidden="false" collective="false" import="true" targetId="93b9-786e-faf4-bdf4" type="selectionEntry">
          <categoryLinks>
            <categoryLink id="9916-5d23-c546-cf3a" name="Main Weapon" hidden="false" targetId="d8fd-618b-8b6a-b2d6" primary="false"/>
            <categoryLink id="1bd7-8567-dc07-03d2" name="Main Weapon" hidden="false" targetId="583d-73d6-b456-e323" primary="false"/>
            <categoryLink id="69da-fdca-3e35-01ff" name="Main Weapon" hidden="false" targetId="361d-7395-632b-e2ad" primary="false"/>
            <categoryLink id="6462-4c0e-a112-41c7" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="079d-53cf-496e-2b12" name="Flame Thrower" hidden="false" collective="false" import="true" targetId="b2e4-6efd-2925-5fd3" type="selectionEntry">
          <categoryLinks>
            <categoryLink id="d1e1-8794-da8e-1c0d" name="Main Weapon" hidden="false" targetId="d8fd-618b-8b6a-b2d6" primary="false"/>
            <categoryLink id="9b67-2208-bc00-c4c4" name="Main Weapon" hidden="false" targetId="fa3b-fdf3-a9fa-d09b" primary="false"/>
            <categoryLink id="c12b-2739-44a8-9917" name="Main Weapon" hidden="false" targetId="361d-7395-632b-e2ad" primary="false"/>
            <categoryLink id="5c41-687e-fcdb-e47e" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="3f69-65f8-2435-8df1" name="Gatling Laser" hidden="false" collective="false" import="true" targetId="5281-ee04-9144-4a29" type="selectionEntry">
          <categoryLinks>
            <categoryLink id="a6e1-eb71-ffd7-3e4b" name="Main Weapon" hidden="false" targetId="d8fd-618b-8b6a-b2d6" primary="false"/>
            <categoryLink id="e578-c4a7-8fb2-4856" name="Main Weapon" hidden="false" targetId="efae-cc54-f43f-21a7" primary="false"/>
            <categoryLink id="2401-2f52-3778-fea1" name="Main Weapon" hidden="false" targetId="361d-7395-632b-e2ad" primary="false"/>
            <categoryLink id="93e2-dc83-f3bd-e505" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="bb7d-48d4-43f4-06e9" name="Chain Gun" hidden="false" collective="false" import="true" targetId="2767-b871-4694-7d8b" type="selectionEntry">
          <categoryLinks>
            <categoryLink id="d51f-803b-cf83-de83" name="Main Weapon" hidden="false" targetId="d8fd-618b-8b6a-b2d6" primary="false"/>
            <categoryLink id="d4c0-b800-acad-4db5" name="Main Weapon" hidden="false" targetId="6e58-6f2b-ed58-397f" primary="false"/>
            <categoryLink id="0b76-0227-92ca-815e" name="Main Weapon" hidden="false" targetId="361d-7395-632b-e2ad" primary="false"/>
            <categoryLink id="b0f8-4869-2009-b3f9" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="e9d0-c2bd-37c4-506c" name="Gauss Cannon" hidden="false" collective="false" import="true" targetId="df8c-7da1-2d2e-ef44" type="selectionEntry">
          <categoryLinks>
            <categoryLink id="2aa0-0b63-e856-e103" name="Main Weapon" hidden="false" targetId="d8fd-618b-8b6a-b2d6" primary="false"/>
            <categoryLink id="e9d9-e4ce-d8ae-4487" name="Main Weapon" hidden="false" targetId="e022-3f2e-cb52-1cca" primary="false"/>
            <categoryLink id="9e67-bd54-d9c0-6170" name="Main Weapon" hidden="false" targetId="361d-7395-632b-e2ad" primary="false"/>
            <categoryLink id="731f-529f-8dd5-0837" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="1458-bfab-adc1-16bd" name="Blaster Cannon" hidden="false" collective="false" import="true" targetId="5954-3948-b426-6aa5" type="selectionEntry">
          <categoryLinks>
            <categoryLink id="9dd3-2ab4-297a-9caf" name="Main Weapon" hidden="false" targetId="d8fd-618b-8b6a-b2d6" primary="false"/>
            <categoryLink id="85a6-aa8c-4a1a-f105" name="Main Weapon" hidden="false" targetId="ac21-e57f-f1a6-843f" primary="false"/>
            <categoryLink id="d804-bccc-ef93-fc77" name="Main Weapon" hidden="false" targetId="361d-7395-632b-e2ad" primary="false"/>
            <categoryLink id="347f-503a-03d8-e41d" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="e249-ce89-c2e3-3acf" name="Sonic Disrupter" hidden="false" collective="false" import="true" targetId="fb9a-fee3-853c-1ac5" type="selectionEntry">
          <categoryLinks>
            <categoryLink id="b4f2-fd7a-46bb-54fb" name="Main Weapon" hidden="false" targetId="d8fd-618b-8b6a-b2d6" primary="false"/>
            <categoryLink id="ab78-3d12-1ce7-fee1" name="Main Weapon" hidden="false" targetId="35de-6717-2f1b-2c5c" primary="false"/>
            <categoryLink id="5ab0-82eb-4cae-64b3" name="Main Weapon" hidden="false" targetId="361d-7395-632b-e2ad" primary="false"/>
            <categoryLink id="642c-b438-0980-c048" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="63a3-2732-38f4-afe6" name="Bolter Pistol" hidden="false" collective="false" import="true" targetId="27c0-8da8-8f61-58b9" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="7752-002b-d857-22b4" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="7752-002b-d857-22b4" type="max">
              <comment>Limit of the rulebook [DT-17]: A Heavy arms at least one of its three mounts, and a mount holds one heavy weapon or two light</comment>
            </constraint>
          </constraints>
          <categoryLinks>
            <categoryLink id="dd45-a820-ae56-29d6" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="93c7-9c61-7fd9-27eb" name="Blaster Pistol" hidden="false" collective="false" import="true" targetId="0589-00f2-96d4-cb39" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="1fb1-d2b3-b4e5-21f5" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="1fb1-d2b3-b4e5-21f5" type="max">
              <comment>Limit of the rulebook [DT-17]: A Heavy arms at least one of its three mounts, and a mount holds one heavy weapon or two light</comment>
            </constraint>
          </constraints>
          <categoryLinks>
            <categoryLink id="6001-345e-9b7b-056c" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="5c97-a7a8-00fd-a7bc" name="Laser Pistol" hidden="false" collective="false" import="true" targetId="9e80-c14b-6965-a013" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="379e-ac9f-3b27-20cc" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="379e-ac9f-3b27-20cc" type="max">
              <comment>Limit of the rulebook [DT-17]: A Heavy arms at least one of its three mounts, and a mount holds one heavy weapon or two light</comment>
            </constraint>
          </constraints>
          <categoryLinks>
            <categoryLink id="b544-91e2-fada-f778" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="18ab-52ca-ace3-a2d2" name="Flamer Pistol" hidden="false" collective="false" import="true" targetId="b765-8f1a-960b-0e18" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="3df3-ded4-b863-f31d" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="3df3-ded4-b863-f31d" type="max">
              <comment>Limit of the rulebook [DT-17]: A Heavy arms at least one of its three mounts, and a mount holds one heavy weapon or two light</comment>
            </constraint>
          </constraints>
          <categoryLinks>
            <categoryLink id="f59b-2693-3712-a4c9" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="1015-2363-9100-653c" name="Plasma Pistol" hidden="false" collective="false" import="true" targetId="8275-81dd-03df-ee00" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="cfa5-02a1-845e-39e5" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="cfa5-02a1-845e-39e5" type="max">
              <comment>Limit of the rulebook [DT-17]: A Heavy arms at least one of its three mounts, and a mount holds one heavy weapon or two light</comment>
            </constraint>
          </constraints>
          <categoryLinks>
            <categoryLink id="7129-6083-cd03-2f7d" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="23df-9869-c941-5825" name="Gauss Pistol" hidden="false" collective="false" import="true" targetId="9c90-0a46-db6d-c363" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="3337-e9e8-89bb-5c3a" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="3337-e9e8-89bb-5c3a" type="max">
              <comment>Limit of the rulebook [DT-17]: A Heavy arms at least one of its three mounts, and a mount holds one heavy weapon or two light</comment>
            </constraint>
          </constraints>
          <categoryLinks>
            <categoryLink id="8a5a-2748-49cd-56ff" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="ec2f-5cd3-d1f0-95af" name="Needler Pistol" hidden="false" collective="false" import="true" targetId="149c-d56d-8d87-0984" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="11c1-7a6c-259b-17a4" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="11c1-7a6c-259b-17a4" type="max">
              <comment>Limit of the rulebook [DT-17]: A Heavy arms at least one of its three mounts, and a mount holds one heavy weapon or two light</comment>
            </constraint>
          </constraints>
          <categoryLinks>
            <categoryLink id="f39b-030d-3987-7565" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="0f1f-4415-4250-4052" name="Star Caster Pistol" hidden="false" collective="false" import="true" targetId="e6e8-19a5-e896-860c" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="f2b1-92e2-6bf9-ae59" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="f2b1-92e2-6bf9-ae59" type="max">
              <comment>Limit of the rulebook [DT-17]: A Heavy arms at least one of its three mounts, and a mount holds one heavy weapon or two light</comment>
            </constraint>
          </constraints>
          <categoryLinks>
            <categoryLink id="9996-f90b-bcd6-229e" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="6220-52d5-7bd4-bb7a" name="Twin Bolter Pistol" hidden="false" collective="false" import="true" targetId="f047-2fa4-20b8-0900" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="5822-fead-74fe-02a0" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="5822-fead-74fe-02a0" type="max">
              <comment>Limit of the rulebook [DT-17]: A Heavy arms at least one of its three mounts, and a mount holds one heavy weapon or two light</comment>
            </constraint>
          </constraints>
          <categoryLinks>
            <categoryLink id="bc92-2195-270b-6df3" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="0d8f-51cc-520b-f49f" name="Hand Weapon" hidden="false" collective="false" import="true" targetId="e29c-080e-d237-8834" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="1102-f3f2-8f38-942a" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="1102-f3f2-8f38-942a" type="max">
              <comment>Limit of the rulebook [DT-17]: A Heavy arms at least one of its three mounts, and a mount holds one heavy weapon or two light</comment>
            </constraint>
          </constraints>
          <categoryLinks>
            <categoryLink id="1f89-2f05-137e-e837" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="adb8-946b-5162-7413" name="Pole Arm" hidden="false" collective="false" import="true" targetId="3e15-29a2-7d58-fe52" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="5a4a-a766-7c1c-4123" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="5a4a-a766-7c1c-4123" type="max">
              <comment>Limit of the rulebook [DT-17]: A Heavy arms at least one of its three mounts, and a mount holds one heavy weapon or two light</comment>
            </constraint>
          </constraints>
          <categoryLinks>
            <categoryLink id="88fe-ebac-b761-088a" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="c82e-f24e-57af-f79e" name="Chain Sword" hidden="false" collective="false" import="true" targetId="4a89-1d0d-c58b-a572" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="aa70-8fe7-8df1-1d77" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="aa70-8fe7-8df1-1d77" type="max">
              <comment>Limit of the rulebook [DT-17]: A Heavy arms at least one of its three mounts, and a mount holds one heavy weapon or two light</comment>
            </constraint>
          </constraints>
          <categoryLinks>
            <categoryLink id="4864-7dae-796d-5010" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="4dec-264e-c6c2-231b" name="Power Claw" hidden="false" collective="false" import="true" targetId="e184-151b-b23e-1f32" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="0a67-8b0c-4955-82d1" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="0a67-8b0c-4955-82d1" type="max">
              <comment>Limit of the rulebook [DT-17]: A Heavy arms at least one of its three mounts, and a mount holds one heavy weapon or two light</comment>
            </constraint>
          </constraints>
          <categoryLinks>
            <categoryLink id="9787-e923-0204-eaff" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="0e3b-166c-c444-a6c2" name="Power Sword" hidden="false" collective="false" import="true" targetId="c2a1-3bad-0390-770c" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="303c-7f14-dc61-893f" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="303c-7f14-dc61-893f" type="max">
              <comment>Limit of the rulebook [DT-17]: A Heavy arms at least one of its three mounts, and a mount holds one heavy weapon or two light</comment>
            </constraint>
          </constraints>
          <categoryLinks>
            <categoryLink id="241c-ba5c-0402-1ec4" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="8fab-ced2-faab-bb81" name="Power Mace" hidden="false" collective="false" import="true" targetId="3d6e-d051-0673-460f" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="734d-f35f-da65-3e0b" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="734d-f35f-da65-3e0b" type="max">
              <comment>Limit of the rulebook [DT-17]: A Heavy arms at least one of its three mounts, and a mount holds one heavy weapon or two light</comment>
            </constraint>
          </constraints>
          <categoryLinks>
            <categoryLink id="692c-b4a5-9689-990f" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="2b72-9c85-9198-78a8" name="Shock Whip" hidden="false" collective="false" import="true" targetId="cf90-03ce-4a52-ae43" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="3cc5-979a-d553-f32f" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="3cc5-979a-d553-f32f" type="max">
              <comment>Limit of the rulebook [DT-17]: A Heavy arms at least one of its three mounts, and a mount holds one heavy weapon or two light</comment>
            </constraint>
          </constraints>
          <categoryLinks>
            <categoryLink id="3f88-f312-3db9-6f68" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="9f4f-cc43-5f19-f06f" name="Power Glaive" hidden="false" collective="false" import="true" targetId="8437-9e08-1d39-6fdb" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="0863-5874-9847-f14c" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="0863-5874-9847-f14c" type="max">
              <comment>Limit of the rulebook [DT-17]: A Heavy arms at least one of its three mounts, and a mount holds one heavy weapon or two light</comment>
            </constraint>
          </constraints>
          <categoryLinks>
            <categoryLink id="e127-4875-8c95-5bb5" name="Main Weapon" hidden="false" targetId="ba52-754f-d39f-e5e7" primary="false"/>
          </categoryLinks>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="572b-975f-1955-a034" name="Hand Grenades" hidden="false" collective="false" import="true" defaultSelectionEntryId="none">
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="c3d1-01aa-ed14-24a9" type="min"/>
        <constraint field="selections" scope="parent" value="6" shared="true" includeChildSelections="false" id="c8d3-9d6b-7c4a-acf7" type="max"/>
      </constraints>
      <entryLinks>
        <entryLink id="2915-5312-dd4d-d36d" name="Offensive Frag Grenade" hidden="false" collective="false" import="true" targetId="a5fc-233d-fa16-de1d" type="selectionEntry"/>
        <entryLink id="ebe9-d56b-d8cc-73ef" name="Incendiary Grenade" hidden="false" collective="false" import="true" targetId="a388-4aee-b864-0688" type="selectionEntry"/>
        <entryLink id="3ce6-8f03-bf46-69f2" name="Armor Piercing Grenade" hidden="false" collective="false" import="true" targetId="b052-5250-4e80-de9b" type="selectionEntry"/>
        <entryLink id="55dd-f05b-d9cd-e183" name="Blast Grenade" hidden="false" collective="false" import="true" targetId="e763-351e-d8de-d6e6" type="selectionEntry"/>
        <entryLink id="150b-a16b-cb80-bc65" name="Smoke Grenade" hidden="false" collective="false" import="true" targetId="4c01-0390-37bd-abd0" type="selectionEntry"/>
        <entryLink id="efe1-d19f-b750-0a41" name="Defensive Frag Grenade" hidden="false" collective="false" import="true" targetId="bb7b-9f73-67a7-8640" type="selectionEntry"/>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="89c0-070e-fd97-b281" name="Suit Systems" hidden="false" collective="false" import="true" defaultSelectionEntryId="none">
      <modifiers>
        <modifier type="increment" field="5191-b8f1-eb12-2cc4" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="74f6-4a3e-a96a-e4ca" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="9b21-42d8-fd14-cc49" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="cf96-f6e3-a41f-3b41" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="set" field="bbed-ac22-124d-4e09" value="1">
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="147c-f9fc-06d5-b82f" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="bbed-ac22-124d-4e09" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="147c-f9fc-06d5-b82f" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="set" field="e073-2d85-dabe-c82b" value="2">
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="3677-37e6-0c52-8268" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="e073-2d85-dabe-c82b" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="3677-37e6-0c52-8268" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="set" field="3188-496b-e9b7-c251" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2d2f-9a85-ba4a-214a" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="3188-496b-e9b7-c251" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2d2f-9a85-ba4a-214a" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="b10f-135f-0b07-6aeb" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="e9db-adbb-77bf-9a51" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5066-29f7-c373-1b52" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="3a03-b7d5-aa4c-c086" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="f103-b33b-e598-5ee1" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="1eb3-1b40-7b17-3035" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a182-dba4-6880-a8e8" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="e2e0-1cd1-9b9f-e6df" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="78c4-27ad-1eda-1f4e" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="714b-029d-3249-c781" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="6722-5436-6a2e-66c1" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="1811-0e15-51ac-d01e" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a924-799d-a8f7-8e33" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="27c7-7460-f6ea-9354" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4d68-eb5b-83b5-be2c" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="9151-c4e8-04a8-d881" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2bb4-faaa-5277-d7b6" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="8b82-e08e-dcac-3e7f" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="1890-ecff-c09e-c764" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="6e30-d704-baf8-e23c" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43e4-6e67-0019-68c4" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="91f7-9d60-7c7b-2512" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="b6d5-51fb-6d86-a513" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="set" field="2629-76d0-aa6e-ef21" value="0">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
          </conditions>
          <conditionGroups>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="74f6-4a3e-a96a-e4ca" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="cf96-f6e3-a41f-3b41" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5066-29f7-c373-1b52" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="f103-b33b-e598-5ee1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a182-dba4-6880-a8e8" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="78c4-27ad-1eda-1f4e" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="6722-5436-6a2e-66c1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a924-799d-a8f7-8e33" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4d68-eb5b-83b5-be2c" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2bb4-faaa-5277-d7b6" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="1890-ecff-c09e-c764" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43e4-6e67-0019-68c4" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="b6d5-51fb-6d86-a513" type="instanceOf"/>
              </conditions>
            </conditionGroup>
          </conditionGroups>
        </modifier>
        <modifier type="increment" field="2629-76d0-aa6e-ef21" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
          </conditions>
          <conditionGroups>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="74f6-4a3e-a96a-e4ca" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="cf96-f6e3-a41f-3b41" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5066-29f7-c373-1b52" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="f103-b33b-e598-5ee1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a182-dba4-6880-a8e8" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="78c4-27ad-1eda-1f4e" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="6722-5436-6a2e-66c1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a924-799d-a8f7-8e33" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4d68-eb5b-83b5-be2c" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2bb4-faaa-5277-d7b6" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="1890-ecff-c09e-c764" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43e4-6e67-0019-68c4" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="b6d5-51fb-6d86-a513" type="instanceOf"/>
              </conditions>
            </conditionGroup>
          </conditionGroups>
        </modifier>
        <modifier type="increment" field="2629-76d0-aa6e-ef21" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="df6a-2c30-6e54-5802" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
          </conditions>
          <conditionGroups>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="74f6-4a3e-a96a-e4ca" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="cf96-f6e3-a41f-3b41" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5066-29f7-c373-1b52" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="f103-b33b-e598-5ee1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a182-dba4-6880-a8e8" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="78c4-27ad-1eda-1f4e" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="6722-5436-6a2e-66c1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a924-799d-a8f7-8e33" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4d68-eb5b-83b5-be2c" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2bb4-faaa-5277-d7b6" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="1890-ecff-c09e-c764" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43e4-6e67-0019-68c4" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="b6d5-51fb-6d86-a513" type="instanceOf"/>
              </conditions>
            </conditionGroup>
          </conditionGroups>
        </modifier>
        <modifier type="set" field="cb21-0ec1-271e-4a41" value="6">
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="147c-f9fc-06d5-b82f" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="cb21-0ec1-271e-4a41" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="147c-f9fc-06d5-b82f" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="cb21-0ec1-271e-4a41" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="df6a-2c30-6e54-5802" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="147c-f9fc-06d5-b82f" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="set" field="0b8c-3612-95d9-1b80" value="12">
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="3677-37e6-0c52-8268" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="0b8c-3612-95d9-1b80" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="3677-37e6-0c52-8268" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="0b8c-3612-95d9-1b80" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="df6a-2c30-6e54-5802" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="3677-37e6-0c52-8268" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="set" field="0a0c-0388-7641-1fd3" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2d2f-9a85-ba4a-214a" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="0a0c-0388-7641-1fd3" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2d2f-9a85-ba4a-214a" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="0a0c-0388-7641-1fd3" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="df6a-2c30-6e54-5802" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2d2f-9a85-ba4a-214a" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="set" field="bf1e-0acf-2446-bb0c" value="0">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="lessThan"/>
          </conditions>
          <conditionGroups>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="74f6-4a3e-a96a-e4ca" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="cf96-f6e3-a41f-3b41" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5066-29f7-c373-1b52" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="f103-b33b-e598-5ee1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a182-dba4-6880-a8e8" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="78c4-27ad-1eda-1f4e" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="6722-5436-6a2e-66c1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a924-799d-a8f7-8e33" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4d68-eb5b-83b5-be2c" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2bb4-faaa-5277-d7b6" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="1890-ecff-c09e-c764" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43e4-6e67-0019-68c4" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="b6d5-51fb-6d86-a513" type="instanceOf"/>
              </conditions>
            </conditionGroup>
          </conditionGroups>
        </modifier>
        <modifier type="increment" field="bf1e-0acf-2446-bb0c" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="df6a-2c30-6e54-5802" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="lessThan"/>
          </conditions>
          <conditionGroups>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="74f6-4a3e-a96a-e4ca" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="cf96-f6e3-a41f-3b41" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5066-29f7-c373-1b52" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="f103-b33b-e598-5ee1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a182-dba4-6880-a8e8" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="78c4-27ad-1eda-1f4e" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="6722-5436-6a2e-66c1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a924-799d-a8f7-8e33" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4d68-eb5b-83b5-be2c" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2bb4-faaa-5277-d7b6" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="1890-ecff-c09e-c764" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43e4-6e67-0019-68c4" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="b6d5-51fb-6d86-a513" type="instanceOf"/>
              </conditions>
            </conditionGroup>
          </conditionGroups>
        </modifier>
        <modifier type="set" field="ceaf-08bb-24c4-7112" value="6">
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="147c-f9fc-06d5-b82f" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="lessThan"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="ceaf-08bb-24c4-7112" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="df6a-2c30-6e54-5802" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="147c-f9fc-06d5-b82f" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="lessThan"/>
          </conditions>
        </modifier>
        <modifier type="set" field="910b-e181-a9f6-3c48" value="12">
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="3677-37e6-0c52-8268" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="lessThan"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="910b-e181-a9f6-3c48" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="df6a-2c30-6e54-5802" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="3677-37e6-0c52-8268" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="lessThan"/>
          </conditions>
        </modifier>
        <modifier type="set" field="1bbf-f2e2-82df-3b56" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2d2f-9a85-ba4a-214a" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="lessThan"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="1bbf-f2e2-82df-3b56" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="df6a-2c30-6e54-5802" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2d2f-9a85-ba4a-214a" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="lessThan"/>
          </conditions>
        </modifier>
        <modifier type="set" field="3c51-8400-8007-139a" value="0">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
          <conditionGroups>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="74f6-4a3e-a96a-e4ca" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="cf96-f6e3-a41f-3b41" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5066-29f7-c373-1b52" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="f103-b33b-e598-5ee1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a182-dba4-6880-a8e8" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="78c4-27ad-1eda-1f4e" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="6722-5436-6a2e-66c1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a924-799d-a8f7-8e33" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4d68-eb5b-83b5-be2c" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2bb4-faaa-5277-d7b6" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="1890-ecff-c09e-c764" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43e4-6e67-0019-68c4" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="b6d5-51fb-6d86-a513" type="instanceOf"/>
              </conditions>
            </conditionGroup>
          </conditionGroups>
        </modifier>
        <modifier type="increment" field="3c51-8400-8007-139a" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
          <conditionGroups>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="74f6-4a3e-a96a-e4ca" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="cf96-f6e3-a41f-3b41" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5066-29f7-c373-1b52" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="f103-b33b-e598-5ee1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a182-dba4-6880-a8e8" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="78c4-27ad-1eda-1f4e" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="6722-5436-6a2e-66c1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a924-799d-a8f7-8e33" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4d68-eb5b-83b5-be2c" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2bb4-faaa-5277-d7b6" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="1890-ecff-c09e-c764" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43e4-6e67-0019-68c4" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="b6d5-51fb-6d86-a513" type="instanceOf"/>
              </conditions>
            </conditionGroup>
          </conditionGroups>
        </modifier>
        <modifier type="increment" field="3c51-8400-8007-139a" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="df6a-2c30-6e54-5802" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
          <conditionGroups>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="74f6-4a3e-a96a-e4ca" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="cf96-f6e3-a41f-3b41" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5066-29f7-c373-1b52" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="f103-b33b-e598-5ee1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a182-dba4-6880-a8e8" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="78c4-27ad-1eda-1f4e" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="6722-5436-6a2e-66c1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a924-799d-a8f7-8e33" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4d68-eb5b-83b5-be2c" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2bb4-faaa-5277-d7b6" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="1890-ecff-c09e-c764" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43e4-6e67-0019-68c4" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="b6d5-51fb-6d86-a513" type="instanceOf"/>
              </conditions>
            </conditionGroup>
          </conditionGroups>
        </modifier>
        <modifier type="set" field="081d-4725-7dfa-cc8a" value="6">
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="147c-f9fc-06d5-b82f" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="081d-4725-7dfa-cc8a" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="147c-f9fc-06d5-b82f" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="081d-4725-7dfa-cc8a" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="df6a-2c30-6e54-5802" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="147c-f9fc-06d5-b82f" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="set" field="2ccd-64ea-7b6f-f4e7" value="12">
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="3677-37e6-0c52-8268" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="2ccd-64ea-7b6f-f4e7" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="3677-37e6-0c52-8268" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="2ccd-64ea-7b6f-f4e7" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="df6a-2c30-6e54-5802" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="3677-37e6-0c52-8268" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="set" field="5cc7-2841-b07a-8f92" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2d2f-9a85-ba4a-214a" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="5cc7-2841-b07a-8f92" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2d2f-9a85-ba4a-214a" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="5cc7-2841-b07a-8f92" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="df6a-2c30-6e54-5802" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2d2f-9a85-ba4a-214a" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
        </modifier>
      </modifiers>
      <constraints>
        <constraint field="selections" scope="74f6-4a3e-a96a-e4ca" value="0" shared="true" includeChildSelections="false" id="5191-b8f1-eb12-2cc4" type="min">
          <comment>Limit of the rulebook [DT-5]: A figure has the suit systems of its kind, and at most one more for each Pack Rat</comment>
        </constraint>
        <constraint field="selections" scope="cf96-f6e3-a41f-3b41" value="0" shared="true" includeChildSelections="false" id="9b21-42d8-fd14-cc49" type="min">
          <comment>Limit of the rulebook [DT-5]: A figure has the suit systems of its kind, and at most one more for each Pack Rat</comment>
        </constraint>
        <constraint field="selections" scope="147c-f9fc-06d5-b82f" value="0" shared="true" includeChildSelections="false" id="bbed-ac22-124d-4e09" type="min">
          <comment>Limit of the rulebook [DT-5]: A figure has the suit systems of its kind, and at most one more for each Pack Rat</comment>
        </constraint>
        <constraint field="selections" scope="3677-37e6-0c52-8268" value="0" shared="true" includeChildSelections="false" id="e073-2d85-dabe-c82b" type="min">
          <comment>Limit of the rulebook [DT-5]: A figure has the suit systems of its kind, and at most one more for each Pack Rat</comment>
        </constraint>
        <constraint field="selections" scope="2d2f-9a85-ba4a-214a" value="0" shared="true" includeChildSelections="false" id="3188-496b-e9b7-c251" type="min">
          <comment>Limit of the rulebook [DT-5]: A figure has the suit systems of its kind, and at most one more for each Pack Rat</comment>
        </constraint>
        <constraint field="selections" scope="43ea-dd8c-c383-735d" value="0" shared="true" includeChildSelections="false" id="b10f-135f-0b07-6aeb" type="min">
          <comment>Limit of the rulebook [DT-5]: A figure has the suit systems of its kind, and at most one more for each Pack Rat</comment>
        </constraint>
        <constraint field="selections" scope="5066-29f7-c373-1b52" value="0" shared="true" includeChildSelections="false" id="e9db-adbb-77bf-9a51" type="min">
          <comment>Limit of the rulebook [DT-5]: A figure has the suit systems of its kind, and at most one more for each Pack Rat</comment>
        </constraint>
        <constraint field="selections" scope="f103-b33b-e598-5ee1" value="0" shared="true" includeChildSelections="false" id="3a03-b7d5-aa4c-c086" type="min">
          <comment>Limit of the rulebook [DT-5]: A figure has the suit systems of its kind, and at most one more for each Pack Rat</comment>
        </constraint>
        <constraint field="selections" scope="a182-dba4-6880-a8e8" value="0" shared="true" includeChildSelections="false" id="1eb3-1b40-7b17-3035" type="min">
          <comment>Limit of the rulebook [DT-5]: A figure has the suit systems of its kind, and at most one more for each Pack Rat</comment>
        </constraint>
        <constraint field="selections" scope="78c4-27ad-1eda-1f4e" value="0" shared="true" includeChildSelections="false" id="e2e0-1cd1-9b9f-e6df" type="min">
          <comment>Limit of the rulebook [DT-5]: A figure has the suit systems of its kind, and at most one more for each Pack Rat</comment>
        </constraint>
        <constraint field="selections" scope="6722-5436-6a2e-66c1" value="0" shared="true" includeChildSelections="false" id="714b-029d-3249-c781" type="min">
          <comment>Limit of the rulebook [DT-5]: A figure has the suit systems of its kind, and at most one more for each Pack Rat</comment>
        </constraint>
        <constraint field="selections" scope="a924-799d-a8f7-8e33" value="0" shared="true" includeChildSelections="false" id="1811-0e15-51ac-d01e" type="min">
          <comment>Limit of the rulebook [DT-5]: A figure has the suit systems of its kind, and at most one more for each Pack Rat</comment>
        </constraint>
        <constraint field="selections" scope="4d68-eb5b-83b5-be2c" value="0" shared="true" includeChildSelections="false" id="27c7-7460-f6ea-9354" type="min">
          <comment>Limit of the rulebook [DT-5]: A figure has the suit systems of its kind, and at most one more for each Pack Rat</comment>
        </constraint>
        <constraint field="selections" scope="2bb4-faaa-5277-d7b6" value="0" shared="true" includeChildSelections="false" id="9151-c4e8-04a8-d881" type="min">
          <comment>Limit of the rulebook [DT-5]: A figure has the suit systems of its kind, and at most one more for each Pack Rat</comment>
        </constraint>
        <constraint field="selections" scope="1890-ecff-c09e-c764" value="0" shared="true" includeChildSelections="false" id="8b82-e08e-dcac-3e7f" type="min">
          <comment>Limit of the rulebook [DT-5]: A figure has the suit systems of its kind, and at most one more for each Pack Rat</comment>
        </constraint>
        <constraint field="selections" scope="43e4-6e67-0019-68c4" value="0" shared="true" includeChildSelections="false" id="6e30-d704-baf8-e23c" type="min">
          <comment>Limit of the rulebook [DT-5]: A figure has the suit systems of its kind, and at most one more for each Pack Rat</comment>
        </constraint>
        <constraint field="selections" scope="b6d5-51fb-6d86-a513" value="0" shared="true" includeChildSelections="false" id="91f7-9d60-7c7b-2512" type="min">
          <comment>Limit of the rulebook [DT-5]: A figure has the suit systems of its kind, and at most one more for each Pack Rat</comment>
        </constraint>
        <constraint field="selections" scope="parent" value="-1" shared="true" includeChildSelections="false" id="2629-76d0-aa6e-ef21" type="max">
          <comment>Limit of the rulebook [DT-5]: A figure has the suit systems of its kind, and at most one more for each Pack Rat</comment>
        </constraint>
        <constraint field="selections" scope="parent" value="-1" shared="true" includeChildSelections="false" id="cb21-0ec1-271e-4a41" type="max">
          <comment>Limit of the rulebook [DT-5]: A figure has the suit systems of its kind, and at most one more for each Pack Rat</comment>
        </constraint>
        <constraint field="selections" scope="parent" value="-1" shared="true" includeChildSelections="false" id="0b8c-3612-95d9-1b80" type="max">
          <comment>Limit of the rulebook [DT-5]: A figure has the suit systems of its kind, and at most one more for each Pack Rat</comment>
        </constraint>
        <constraint field="selections" scope="parent" value="-1" shared="true" includeChildSelections="false" id="0a0c-0388-7641-1fd3" type="max">
          <comment>Limit of the rulebook [DT-5]: A figure has the suit systems of its kind, and at most one more for each Pack Rat</comment>
        </constraint>
        <constraint field="selections" scope="parent" value="-1" shared="true" includeChildSelections="false" id="bf1e-0acf-2446-bb0c" type="max">
          <comment>Limit of the rulebook [DT-6]: One armor is worn, and the suit&apos;s five systems need it to be Power Armor or Assault Armor</comment>
        </constraint>
        <constraint field="selections" scope="parent" value="-1" shared="true" includeChildSelections="false" id="ceaf-08bb-24c4-7112" type="max">
          <comment>Limit of the rulebook [DT-6]: One armor is worn, and the suit&apos;s five systems need it to be Power Armor or Assault Armor</comment>
        </constraint>
        <constraint field="selections" scope="parent" value="-1" shared="true" includeChildSelections="false" id="910b-e181-a9f6-3c48" type="max">
          <comment>Limit of the rulebook [DT-6]: One armor is worn, and the suit&apos;s five systems need it to be Power Armor or Assault Armor</comment>
        </constraint>
        <constraint field="selections" scope="parent" value="-1" shared="true" includeChildSelections="false" id="1bbf-f2e2-82df-3b56" type="max">
          <comment>Limit of the rulebook [DT-6]: One armor is worn, and the suit&apos;s five systems need it to be Power Armor or Assault Armor</comment>
        </constraint>
        <constraint field="selections" scope="parent" value="-1" shared="true" includeChildSelections="false" id="3c51-8400-8007-139a" type="max">
          <comment>Limit of the rulebook [DT-15]: Each Pack Rat allows one item of additional equipment, or one more suit system</comment>
        </constraint>
        <constraint field="selections" scope="parent" value="-1" shared="true" includeChildSelections="false" id="081d-4725-7dfa-cc8a" type="max">
          <comment>Limit of the rulebook [DT-15]: Each Pack Rat allows one item of additional equipment, or one more suit system</comment>
        </constraint>
        <constraint field="selections" scope="parent" value="-1" shared="true" includeChildSelections="false" id="2ccd-64ea-7b6f-f4e7" type="max">
          <comment>Limit of the rulebook [DT-15]: Each Pack Rat allows one item of additional equipment, or one more suit system</comment>
        </constraint>
        <constraint field="selections" scope="parent" value="-1" shared="true" includeChildSelections="false" id="5cc7-2841-b07a-8f92" type="max">
          <comment>Limit of the rulebook [DT-15]: Each Pack Rat allows one item of additional equipment, or one more suit system</comment>
        </constraint>
      </constraints>
      <entryLinks>
        <entryLink id="b82d-2372-c58e-f826" name="High Density Armor" hidden="false" collective="false" import="true" targetId="0168-06e0-f8ec-c020" type="selectionEntry"/>
        <entryLink id="6b56-c9aa-2c18-7ae5" name="Reflex Augmentation" hidden="false" collective="false" import="true" targetId="7cbc-4cbe-0e7e-68c0" type="selectionEntry"/>
        <entryLink id="bca2-76c6-ac0d-730a" name="Jet Pack" hidden="false" collective="false" import="true" targetId="3bd1-eb32-49d0-6d59" type="selectionEntry"/>
        <entryLink id="6840-2d7b-33e2-bc3c" name="Sensor Suite" hidden="false" collective="false" import="true" targetId="e929-bbef-8c96-8f37" type="selectionEntry"/>
        <entryLink id="5c0a-e4aa-1024-9088" name="Stealth Package" hidden="false" collective="false" import="true" targetId="b364-c53b-c4b6-7ce0" type="selectionEntry"/>
        <entryLink id="0b7f-14dd-cfb9-8c2b" name="Battle Computer" hidden="false" collective="false" import="true" targetId="9c3e-f6ab-11d7-c410" type="selectionEntry"/>
        <entryLink id="28a3-af00-a0af-711d" name="Advanced Exoskeleton" hidden="false" collective="false" import="true" targetId="12e7-4205-47cf-d1af" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="d801-c878-54c5-234a" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="74f6-4a3e-a96a-e4ca" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="d801-c878-54c5-234a" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="74f6-4a3e-a96a-e4ca" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="d801-c878-54c5-234a" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="74f6-4a3e-a96a-e4ca" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="2750-da1d-9bca-fee7" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="cf96-f6e3-a41f-3b41" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="2750-da1d-9bca-fee7" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="cf96-f6e3-a41f-3b41" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="2750-da1d-9bca-fee7" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="cf96-f6e3-a41f-3b41" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7b1b-de15-76f3-d6cc" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="147c-f9fc-06d5-b82f" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="7b1b-de15-76f3-d6cc" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="147c-f9fc-06d5-b82f" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="7b1b-de15-76f3-d6cc" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="147c-f9fc-06d5-b82f" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dd68-5373-4c58-03f1" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="3677-37e6-0c52-8268" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="dd68-5373-4c58-03f1" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="3677-37e6-0c52-8268" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="dd68-5373-4c58-03f1" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="3677-37e6-0c52-8268" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7e35-649c-3889-bc2b" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2d2f-9a85-ba4a-214a" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="7e35-649c-3889-bc2b" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2d2f-9a85-ba4a-214a" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="7e35-649c-3889-bc2b" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2d2f-9a85-ba4a-214a" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="09fa-8f9d-abef-0040" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5066-29f7-c373-1b52" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="09fa-8f9d-abef-0040" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5066-29f7-c373-1b52" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="09fa-8f9d-abef-0040" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5066-29f7-c373-1b52" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="3f29-3fa5-5246-2400" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="f103-b33b-e598-5ee1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="3f29-3fa5-5246-2400" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="f103-b33b-e598-5ee1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="3f29-3fa5-5246-2400" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="f103-b33b-e598-5ee1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6e4e-a8e8-e4cd-0577" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a182-dba4-6880-a8e8" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="6e4e-a8e8-e4cd-0577" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a182-dba4-6880-a8e8" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="6e4e-a8e8-e4cd-0577" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a182-dba4-6880-a8e8" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="fc1b-2507-0d55-0a98" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="78c4-27ad-1eda-1f4e" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="fc1b-2507-0d55-0a98" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="78c4-27ad-1eda-1f4e" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="fc1b-2507-0d55-0a98" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="78c4-27ad-1eda-1f4e" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="2db7-5748-9d84-a82e" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="6722-5436-6a2e-66c1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="2db7-5748-9d84-a82e" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="6722-5436-6a2e-66c1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="2db7-5748-9d84-a82e" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="6722-5436-6a2e-66c1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="9d19-7df0-b81f-6bb3" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a924-799d-a8f7-8e33" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="9d19-7df0-b81f-6bb3" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a924-799d-a8f7-8e33" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="9d19-7df0-b81f-6bb3" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a924-799d-a8f7-8e33" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="9d19-7df0-b81f-6bb3" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="true" childId="cee4-ad27-6671-3fdd" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a924-799d-a8f7-8e33" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="a687-e949-2945-605c" value="2">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2bb4-faaa-5277-d7b6" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="a687-e949-2945-605c" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2bb4-faaa-5277-d7b6" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="a687-e949-2945-605c" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2bb4-faaa-5277-d7b6" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="1ea5-a673-e1d0-ce2f" value="2">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43e4-6e67-0019-68c4" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="1ea5-a673-e1d0-ce2f" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="88b5-955a-b42f-84c7" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43e4-6e67-0019-68c4" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="1ea5-a673-e1d0-ce2f" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="d9ad-ab03-89bb-64d4" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43e4-6e67-0019-68c4" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="8b81-8f87-d249-a97d" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="74f6-4a3e-a96a-e4ca" value="0" shared="false" includeChildSelections="false" id="d801-c878-54c5-234a" type="min">
              <comment>Limit of the rulebook [DT-8]: A heavy weapon needs Carry +1</comment>
            </constraint>
            <constraint field="selections" scope="cf96-f6e3-a41f-3b41" value="0" shared="false" includeChildSelections="false" id="2750-da1d-9bca-fee7" type="min">
              <comment>Limit of the rulebook [DT-8]: A heavy weapon needs Carry +1</comment>
            </constraint>
            <constraint field="selections" scope="147c-f9fc-06d5-b82f" value="0" shared="false" includeChildSelections="false" id="7b1b-de15-76f3-d6cc" type="min">
              <comment>Limit of the rulebook [DT-8]: A heavy weapon needs Carry +1</comment>
            </constraint>
            <constraint field="selections" scope="3677-37e6-0c52-8268" value="0" shared="false" includeChildSelections="false" id="dd68-5373-4c58-03f1" type="min">
              <comment>Limit of the rulebook [DT-8]: A heavy weapon needs Carry +1</comment>
            </constraint>
            <constraint field="selections" scope="2d2f-9a85-ba4a-214a" value="0" shared="false" includeChildSelections="false" id="7e35-649c-3889-bc2b" type="min">
              <comment>Limit of the rulebook [DT-8]: A heavy weapon needs Carry +1</comment>
            </constraint>
            <constraint field="selections" scope="5066-29f7-c373-1b52" value="0" shared="false" includeChildSelections="false" id="09fa-8f9d-abef-0040" type="min">
              <comment>Limit of the rulebook [DT-8]: A heavy weapon needs Carry +1</comment>
            </constraint>
            <constraint field="selections" scope="f103-b33b-e598-5ee1" value="0" shared="false" includeChildSelections="false" id="3f29-3fa5-5246-2400" type="min">
              <comment>Limit of the rulebook [DT-8]: A heavy weapon needs Carry +1</comment>
            </constraint>
            <constraint field="selections" scope="a182-dba4-6880-a8e8" value="0" shared="false" includeChildSelections="false" id="6e4e-a8e8-e4cd-0577" type="min">
              <comment>Limit of the rulebook [DT-8]: A heavy weapon needs Carry +1</comment>
            </constraint>
            <constraint field="selections" scope="78c4-27ad-1eda-1f4e" value="0" shared="false" includeChildSelections="false" id="fc1b-2507-0d55-0a98" type="min">
              <comment>Limit of the rulebook [DT-8]: A heavy weapon needs Carry +1</comment>
            </constraint>
            <constraint field="selections" scope="6722-5436-6a2e-66c1" value="0" shared="false" includeChildSelections="false" id="2db7-5748-9d84-a82e" type="min">
              <comment>Limit of the rulebook [DT-8]: A heavy weapon needs Carry +1</comment>
            </constraint>
            <constraint field="selections" scope="a924-799d-a8f7-8e33" value="0" shared="false" includeChildSelections="false" id="9d19-7df0-b81f-6bb3" type="min">
              <comment>Limit of the rulebook [DT-8]: A heavy weapon needs Carry +1</comment>
            </constraint>
            <constraint field="selections" scope="2bb4-faaa-5277-d7b6" value="0" shared="false" includeChildSelections="false" id="a687-e949-2945-605c" type="min">
              <comment>Limit of the rulebook [DT-8]: A heavy weapon needs Carry +1</comment>
            </constraint>
            <constraint field="selections" scope="43e4-6e67-0019-68c4" value="0" shared="false" includeChildSelections="false" id="1ea5-a673-e1d0-ce2f" type="min">
              <comment>Limit of the rulebook [DT-8]: A heavy weapon needs Carry +1</comment>
            </constraint>
          </constraints>
        </entryLink>
        <entryLink id="7eec-784c-c25d-679a" name="Targeting Computer" hidden="false" collective="false" import="true" targetId="abc0-0141-ba41-73e3" type="selectionEntry"/>
        <entryLink id="b586-71eb-90a5-c825" name="Built in Weapon" hidden="false" collective="false" import="true" targetId="6e44-bd4d-3c5d-2e3d" type="selectionEntry"/>
        <entryLink id="077b-233e-8c62-a621" name="Medtech Kit" hidden="false" collective="false" import="true" targetId="826e-f24c-4917-57c9" type="selectionEntry"/>
        <entryLink id="0a3d-7f99-0fdb-3292" name="Ammo Reserve" hidden="false" collective="false" import="true" targetId="99c3-bef2-0a94-520d" type="selectionEntry"/>
        <entryLink id="3fde-c879-7943-9b96" name="Engineering Module" hidden="false" collective="false" import="true" targetId="6140-2c02-fd01-5163" type="selectionEntry"/>
        <entryLink id="9db4-42a4-137e-bb32" name="Bionic Integration" hidden="false" collective="false" import="true" targetId="3953-5a88-ce69-0fc3" type="selectionEntry"/>
        <entryLink id="70c0-d818-0c77-f42f" name="Force Field" hidden="false" collective="false" import="true" targetId="8d91-ff62-b098-21d5" type="selectionEntry"/>
        <entryLink id="a34f-b447-a22c-10d1" name="Gyrostabilizers" hidden="false" collective="false" import="true" targetId="88b5-955a-b42f-84c7" type="selectionEntry"/>
        <entryLink id="fb9c-a8fc-fbbb-7f96" name="Command Module" hidden="false" collective="false" import="true" targetId="89bb-bfe6-d9d4-0136" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="856c-2f32-bd24-f1f0" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="74f6-4a3e-a96a-e4ca" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a36a-3c02-b6ad-4de4" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="f261-042c-6f81-7f25" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="cf96-f6e3-a41f-3b41" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a36a-3c02-b6ad-4de4" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6cd8-b3e1-4298-9084" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="147c-f9fc-06d5-b82f" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a36a-3c02-b6ad-4de4" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="3462-6472-54c7-802f" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="3677-37e6-0c52-8268" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a36a-3c02-b6ad-4de4" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="ca4b-3cb7-ae78-c779" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2d2f-9a85-ba4a-214a" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a36a-3c02-b6ad-4de4" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dab6-bfcf-aed9-5fe2" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a36a-3c02-b6ad-4de4" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d561-6dff-ee74-938c" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5066-29f7-c373-1b52" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a36a-3c02-b6ad-4de4" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="ffd6-069c-8f69-3a34" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="f103-b33b-e598-5ee1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a36a-3c02-b6ad-4de4" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="bcde-8e51-0d93-b043" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a182-dba4-6880-a8e8" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a36a-3c02-b6ad-4de4" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="176d-4940-912d-3811" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="78c4-27ad-1eda-1f4e" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a36a-3c02-b6ad-4de4" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="c902-dafe-8bba-1bd0" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="6722-5436-6a2e-66c1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a36a-3c02-b6ad-4de4" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="e029-8224-3811-906f" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a924-799d-a8f7-8e33" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a36a-3c02-b6ad-4de4" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="a407-852f-a213-391a" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4d68-eb5b-83b5-be2c" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a36a-3c02-b6ad-4de4" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="1e3c-26e3-1206-1f92" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2bb4-faaa-5277-d7b6" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a36a-3c02-b6ad-4de4" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="aba9-09db-79c9-17a5" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="1890-ecff-c09e-c764" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a36a-3c02-b6ad-4de4" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="ea71-ba6c-3ce2-2a93" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43e4-6e67-0019-68c4" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a36a-3c02-b6ad-4de4" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="bd4b-eb84-e5af-ed89" value="1">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="b6d5-51fb-6d86-a513" type="instanceOf"/>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a36a-3c02-b6ad-4de4" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="74f6-4a3e-a96a-e4ca" value="0" shared="false" includeChildSelections="false" id="856c-2f32-bd24-f1f0" type="min">
              <comment>Limit of the rulebook [DT-7]: Squad Leaders and Officers need a Command Module</comment>
            </constraint>
            <constraint field="selections" scope="cf96-f6e3-a41f-3b41" value="0" shared="false" includeChildSelections="false" id="f261-042c-6f81-7f25" type="min">
              <comment>Limit of the rulebook [DT-7]: Squad Leaders and Officers need a Command Module</comment>
            </constraint>
            <constraint field="selections" scope="147c-f9fc-06d5-b82f" value="0" shared="false" includeChildSelections="false" id="6cd8-b3e1-4298-9084" type="min">
              <comment>Limit of the rulebook [DT-7]: Squad Leaders and Officers need a Command Module</comment>
            </constraint>
            <constraint field="selections" scope="3677-37e6-0c52-8268" value="0" shared="false" includeChildSelections="false" id="3462-6472-54c7-802f" type="min">
              <comment>Limit of the rulebook [DT-7]: Squad Leaders and Officers need a Command Module</comment>
            </constraint>
            <constraint field="selections" scope="2d2f-9a85-ba4a-214a" value="0" shared="false" includeChildSelections="false" id="ca4b-3cb7-ae78-c779" type="min">
              <comment>Limit of the rulebook [DT-7]: Squad Leaders and Officers need a Command Module</comment>
            </constraint>
            <constraint field="selections" scope="43ea-dd8c-c383-735d" value="0" shared="false" includeChildSelections="false" id="dab6-bfcf-aed9-5fe2" type="min">
              <comment>Limit of the rulebook [DT-7]: Squad Leaders and Officers need a Command Module</comment>
            </constraint>
            <constraint field="selections" scope="5066-29f7-c373-1b52" value="0" shared="false" includeChildSelections="false" id="d561-6dff-ee74-938c" type="min">
              <comment>Limit of the rulebook [DT-7]: Squad Leaders and Officers need a Command Module</comment>
            </constraint>
            <constraint field="selections" scope="f103-b33b-e598-5ee1" value="0" shared="false" includeChildSelections="false" id="ffd6-069c-8f69-3a34" type="min">
              <comment>Limit of the rulebook [DT-7]: Squad Leaders and Officers need a Command Module</comment>
            </constraint>
            <constraint field="selections" scope="a182-dba4-6880-a8e8" value="0" shared="false" includeChildSelections="false" id="bcde-8e51-0d93-b043" type="min">
              <comment>Limit of the rulebook [DT-7]: Squad Leaders and Officers need a Command Module</comment>
            </constraint>
            <constraint field="selections" scope="78c4-27ad-1eda-1f4e" value="0" shared="false" includeChildSelections="false" id="176d-4940-912d-3811" type="min">
              <comment>Limit of the rulebook [DT-7]: Squad Leaders and Officers need a Command Module</comment>
            </constraint>
            <constraint field="selections" scope="6722-5436-6a2e-66c1" value="0" shared="false" includeChildSelections="false" id="c902-dafe-8bba-1bd0" type="min">
              <comment>Limit of the rulebook [DT-7]: Squad Leaders and Officers need a Command Module</comment>
            </constraint>
            <constraint field="selections" scope="a924-799d-a8f7-8e33" value="0" shared="false" includeChildSelections="false" id="e029-8224-3811-906f" type="min">
              <comment>Limit of the rulebook [DT-7]: Squad Leaders and Officers need a Command Module</comment>
            </constraint>
            <constraint field="selections" scope="4d68-eb5b-83b5-be2c" value="0" shared="false" includeChildSelections="false" id="a407-852f-a213-391a" type="min">
              <comment>Limit of the rulebook [DT-7]: Squad Leaders and Officers need a Command Module</comment>
            </constraint>
            <constraint field="selections" scope="2bb4-faaa-5277-d7b6" value="0" shared="false" includeChildSelections="false" id="1e3c-26e3-1206-1f92" type="min">
              <comment>Limit of the rulebook [DT-7]: Squad Leaders and Officers need a Command Module</comment>
            </constraint>
            <constraint field="selections" scope="1890-ecff-c09e-c764" value="0" shared="false" includeChildSelections="false" id="aba9-09db-79c9-17a5" type="min">
              <comment>Limit of the rulebook [DT-7]: Squad Leaders and Officers need a Command Module</comment>
            </constraint>
            <constraint field="selections" scope="43e4-6e67-0019-68c4" value="0" shared="false" includeChildSelections="false" id="ea71-ba6c-3ce2-2a93" type="min">
              <comment>Limit of the rulebook [DT-7]: Squad Leaders and Officers need a Command Module</comment>
            </constraint>
            <constraint field="selections" scope="b6d5-51fb-6d86-a513" value="0" shared="false" includeChildSelections="false" id="bd4b-eb84-e5af-ed89" type="min">
              <comment>Limit of the rulebook [DT-7]: Squad Leaders and Officers need a Command Module</comment>
            </constraint>
          </constraints>
        </entryLink>
        <entryLink id="0181-428b-5395-c5c8" name="Stim Injector" hidden="false" collective="false" import="true" targetId="97e8-910e-b065-9b52" type="selectionEntry"/>
        <entryLink id="3a18-f389-bd83-f7dd" name="Scientific Sampler" hidden="false" collective="false" import="true" targetId="f0e9-c4fb-e689-5191" type="selectionEntry"/>
        <entryLink id="4148-00b1-f33b-a05f" name="Power Amplifier" hidden="false" collective="false" import="true" targetId="1702-6180-a97d-8abf" type="selectionEntry"/>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="9ff4-5566-a6d6-61ef" name="Psionic Powers" hidden="false" collective="false" import="true" defaultSelectionEntryId="none">
      <modifiers>
        <modifier type="increment" field="c302-4de2-e936-0acb" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c1cb-0548-de80-ecaa" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="74f6-4a3e-a96a-e4ca" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="69c4-c609-d24f-9388" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c1cb-0548-de80-ecaa" repeats="1" roundUp="false"/>
          </repeats>
        </modifier>
        <modifier type="increment" field="3a7b-566b-a638-32db" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c1cb-0548-de80-ecaa" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="cf96-f6e3-a41f-3b41" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="9725-28bf-e6c0-2093" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c1cb-0548-de80-ecaa" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="147c-f9fc-06d5-b82f" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="ee2b-c485-20b2-cd27" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c1cb-0548-de80-ecaa" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="3677-37e6-0c52-8268" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="1401-de86-f345-acc0" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c1cb-0548-de80-ecaa" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2d2f-9a85-ba4a-214a" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="0f0e-92b7-d25f-19cd" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c1cb-0548-de80-ecaa" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="4bbc-ba49-6b82-7440" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c1cb-0548-de80-ecaa" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5066-29f7-c373-1b52" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="6df9-1b8b-6c20-3c14" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c1cb-0548-de80-ecaa" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="f103-b33b-e598-5ee1" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="c76d-0d81-1db2-6501" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c1cb-0548-de80-ecaa" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a182-dba4-6880-a8e8" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="6907-54bb-33e9-f7cb" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c1cb-0548-de80-ecaa" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="78c4-27ad-1eda-1f4e" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="9779-43c0-df47-d130" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c1cb-0548-de80-ecaa" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="6722-5436-6a2e-66c1" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="f9b3-6e79-b524-4dc2" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c1cb-0548-de80-ecaa" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a924-799d-a8f7-8e33" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="7faf-0322-581b-f82d" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c1cb-0548-de80-ecaa" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4d68-eb5b-83b5-be2c" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="3b79-74b8-512f-7b7f" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c1cb-0548-de80-ecaa" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2bb4-faaa-5277-d7b6" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="a073-5263-d300-fb50" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c1cb-0548-de80-ecaa" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="1890-ecff-c09e-c764" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="ffb0-943a-0270-aa19" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c1cb-0548-de80-ecaa" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43e4-6e67-0019-68c4" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="9ce7-a5a7-88d1-f839" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c1cb-0548-de80-ecaa" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="b6d5-51fb-6d86-a513" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="set" field="4cf0-f767-ba0b-aab3" value="0">
          <conditionGroups>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="f103-b33b-e598-5ee1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a182-dba4-6880-a8e8" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="78c4-27ad-1eda-1f4e" type="instanceOf"/>
              </conditions>
            </conditionGroup>
          </conditionGroups>
        </modifier>
      </modifiers>
      <constraints>
        <constraint field="selections" scope="74f6-4a3e-a96a-e4ca" value="0" shared="true" includeChildSelections="false" id="c302-4de2-e936-0acb" type="min">
          <comment>Limit of the rulebook [DT-14]: Each Empath brings exactly one psionic power, and some kinds may have neither</comment>
        </constraint>
        <constraint field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" id="69c4-c609-d24f-9388" type="max">
          <comment>Limit of the rulebook [DT-14]: Each Empath brings exactly one psionic power, and some kinds may have neither</comment>
        </constraint>
        <constraint field="selections" scope="cf96-f6e3-a41f-3b41" value="0" shared="true" includeChildSelections="false" id="3a7b-566b-a638-32db" type="min">
          <comment>Limit of the rulebook [DT-14]: Each Empath brings exactly one psionic power, and some kinds may have neither</comment>
        </constraint>
        <constraint field="selections" scope="147c-f9fc-06d5-b82f" value="0" shared="true" includeChildSelections="false" id="9725-28bf-e6c0-2093" type="min">
          <comment>Limit of the rulebook [DT-14]: Each Empath brings exactly one psionic power, and some kinds may have neither</comment>
        </constraint>
        <constraint field="selections" scope="3677-37e6-0c52-8268" value="0" shared="true" includeChildSelections="false" id="ee2b-c485-20b2-cd27" type="min">
          <comment>Limit of the rulebook [DT-14]: Each Empath brings exactly one psionic power, and some kinds may have neither</comment>
        </constraint>
        <constraint field="selections" scope="2d2f-9a85-ba4a-214a" value="0" shared="true" includeChildSelections="false" id="1401-de86-f345-acc0" type="min">
          <comment>Limit of the rulebook [DT-14]: Each Empath brings exactly one psionic power, and some kinds may have neither</comment>
        </constraint>
        <constraint field="selections" scope="43ea-dd8c-c383-735d" value="0" shared="true" includeChildSelections="false" id="0f0e-92b7-d25f-19cd" type="min">
          <comment>Limit of the rulebook [DT-14]: Each Empath brings exactly one psionic power, and some kinds may have neither</comment>
        </constraint>
        <constraint field="selections" scope="5066-29f7-c373-1b52" value="0" shared="true" includeChildSelections="false" id="4bbc-ba49-6b82-7440" type="min">
          <comment>Limit of the rulebook [DT-14]: Each Empath brings exactly one psionic power, and some kinds may have neither</comment>
        </constraint>
        <constraint field="selections" scope="f103-b33b-e598-5ee1" value="0" shared="true" includeChildSelections="false" id="6df9-1b8b-6c20-3c14" type="min">
          <comment>Limit of the rulebook [DT-14]: Each Empath brings exactly one psionic power, and some kinds may have neither</comment>
        </constraint>
        <constraint field="selections" scope="a182-dba4-6880-a8e8" value="0" shared="true" includeChildSelections="false" id="c76d-0d81-1db2-6501" type="min">
          <comment>Limit of the rulebook [DT-14]: Each Empath brings exactly one psionic power, and some kinds may have neither</comment>
        </constraint>
        <constraint field="selections" scope="78c4-27ad-1eda-1f4e" value="0" shared="true" includeChildSelections="false" id="6907-54bb-33e9-f7cb" type="min">
          <comment>Limit of the rulebook [DT-14]: Each Empath brings exactly one psionic power, and some kinds may have neither</comment>
        </constraint>
        <constraint field="selections" scope="6722-5436-6a2e-66c1" value="0" shared="true" includeChildSelections="false" id="9779-43c0-df47-d130" type="min">
          <comment>Limit of the rulebook [DT-14]: Each Empath brings exactly one psionic power, and some kinds may have neither</comment>
        </constraint>
        <constraint field="selections" scope="a924-799d-a8f7-8e33" value="0" shared="true" includeChildSelections="false" id="f9b3-6e79-b524-4dc2" type="min">
          <comment>Limit of the rulebook [DT-14]: Each Empath brings exactly one psionic power, and some kinds may have neither</comment>
        </constraint>
        <constraint field="selections" scope="4d68-eb5b-83b5-be2c" value="0" shared="true" includeChildSelections="false" id="7faf-0322-581b-f82d" type="min">
          <comment>Limit of the rulebook [DT-14]: Each Empath brings exactly one psionic power, and some kinds may have neither</comment>
        </constraint>
        <constraint field="selections" scope="2bb4-faaa-5277-d7b6" value="0" shared="true" includeChildSelections="false" id="3b79-74b8-512f-7b7f" type="min">
          <comment>Limit of the rulebook [DT-14]: Each Empath brings exactly one psionic power, and some kinds may have neither</comment>
        </constraint>
        <constraint field="selections" scope="1890-ecff-c09e-c764" value="0" shared="true" includeChildSelections="false" id="a073-5263-d300-fb50" type="min">
          <comment>Limit of the rulebook [DT-14]: Each Empath brings exactly one psionic power, and some kinds may have neither</comment>
        </constraint>
        <constraint field="selections" scope="43e4-6e67-0019-68c4" value="0" shared="true" includeChildSelections="false" id="ffb0-943a-0270-aa19" type="min">
          <comment>Limit of the rulebook [DT-14]: Each Empath brings exactly one psionic power, and some kinds may have neither</comment>
        </constraint>
        <constraint field="selections" scope="b6d5-51fb-6d86-a513" value="0" shared="true" includeChildSelections="false" id="9ce7-a5a7-88d1-f839" type="min">
          <comment>Limit of the rulebook [DT-14]: Each Empath brings exactly one psionic power, and some kinds may have neither</comment>
        </constraint>
        <constraint field="selections" scope="parent" value="-1" shared="true" includeChildSelections="false" id="4cf0-f767-ba0b-aab3" type="max">
          <comment>Limit of the rulebook [DT-14]: Each Empath brings exactly one psionic power, and some kinds may have neither</comment>
        </constraint>
      </constraints>
      <entryLinks>
        <entryLink id="9cd1-e5f6-c5bc-ba89" name="Teleport" hidden="false" collective="false" import="true" targetId="c953-ba35-2c2b-ed88" type="selectionEntry"/>
        <entryLink id="6b4a-88ea-809d-fe65" name="Slow Time" hidden="false" collective="false" import="true" targetId="88e6-ccc9-37f0-fa0d" type="selectionEntry"/>
        <entryLink id="392d-f98e-badb-270b" name="Psionic Blast" hidden="false" collective="false" import="true" targetId="0402-9674-d959-05ab" type="selectionEntry"/>
        <entryLink id="82d1-e768-7bda-9725" name="Telepathy" hidden="false" collective="false" import="true" targetId="7a21-c61f-360f-3e94" type="selectionEntry"/>
        <entryLink id="97cb-8fec-bbda-39f4" name="Precognition" hidden="false" collective="false" import="true" targetId="ae92-c96b-a6f3-e98d" type="selectionEntry"/>
        <entryLink id="0d98-62de-2378-9abe" name="Fear Projection" hidden="false" collective="false" import="true" targetId="2cd9-9905-cc85-abe1" type="selectionEntry"/>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="39e3-74e0-351d-4421" name="Additional Equipment" hidden="false" collective="false" import="true">
      <modifiers>
        <modifier type="set" field="beb8-d0b6-692d-d49a" value="0">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="beb8-d0b6-692d-d49a" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="df6a-2c30-6e54-5802" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="set" field="5cc1-f978-2b03-fd6e" value="0">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
          <conditionGroups>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="74f6-4a3e-a96a-e4ca" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="cf96-f6e3-a41f-3b41" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5066-29f7-c373-1b52" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="f103-b33b-e598-5ee1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a182-dba4-6880-a8e8" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="78c4-27ad-1eda-1f4e" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="6722-5436-6a2e-66c1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a924-799d-a8f7-8e33" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4d68-eb5b-83b5-be2c" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2bb4-faaa-5277-d7b6" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="1890-ecff-c09e-c764" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43e4-6e67-0019-68c4" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="b6d5-51fb-6d86-a513" type="instanceOf"/>
              </conditions>
            </conditionGroup>
          </conditionGroups>
        </modifier>
        <modifier type="increment" field="5cc1-f978-2b03-fd6e" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
          <conditionGroups>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="74f6-4a3e-a96a-e4ca" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="cf96-f6e3-a41f-3b41" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5066-29f7-c373-1b52" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="f103-b33b-e598-5ee1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a182-dba4-6880-a8e8" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="78c4-27ad-1eda-1f4e" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="6722-5436-6a2e-66c1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a924-799d-a8f7-8e33" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4d68-eb5b-83b5-be2c" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2bb4-faaa-5277-d7b6" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="1890-ecff-c09e-c764" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43e4-6e67-0019-68c4" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="b6d5-51fb-6d86-a513" type="instanceOf"/>
              </conditions>
            </conditionGroup>
          </conditionGroups>
        </modifier>
        <modifier type="increment" field="5cc1-f978-2b03-fd6e" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="df6a-2c30-6e54-5802" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
          <conditionGroups>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="74f6-4a3e-a96a-e4ca" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="cf96-f6e3-a41f-3b41" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5066-29f7-c373-1b52" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="f103-b33b-e598-5ee1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a182-dba4-6880-a8e8" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="78c4-27ad-1eda-1f4e" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="6722-5436-6a2e-66c1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a924-799d-a8f7-8e33" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4d68-eb5b-83b5-be2c" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2bb4-faaa-5277-d7b6" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="1890-ecff-c09e-c764" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43e4-6e67-0019-68c4" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="b6d5-51fb-6d86-a513" type="instanceOf"/>
              </conditions>
            </conditionGroup>
          </conditionGroups>
        </modifier>
        <modifier type="decrement" field="5cc1-f978-2b03-fd6e" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="89c0-070e-fd97-b281" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
          <conditionGroups>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="74f6-4a3e-a96a-e4ca" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="cf96-f6e3-a41f-3b41" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43ea-dd8c-c383-735d" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5066-29f7-c373-1b52" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="f103-b33b-e598-5ee1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a182-dba4-6880-a8e8" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="78c4-27ad-1eda-1f4e" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="6722-5436-6a2e-66c1" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a924-799d-a8f7-8e33" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4d68-eb5b-83b5-be2c" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2bb4-faaa-5277-d7b6" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="1890-ecff-c09e-c764" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="43e4-6e67-0019-68c4" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="b6d5-51fb-6d86-a513" type="instanceOf"/>
              </conditions>
            </conditionGroup>
          </conditionGroups>
        </modifier>
        <modifier type="set" field="6448-db2c-a0ac-0430" value="6">
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="147c-f9fc-06d5-b82f" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="6448-db2c-a0ac-0430" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="147c-f9fc-06d5-b82f" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="6448-db2c-a0ac-0430" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="df6a-2c30-6e54-5802" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="147c-f9fc-06d5-b82f" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="decrement" field="6448-db2c-a0ac-0430" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="89c0-070e-fd97-b281" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="147c-f9fc-06d5-b82f" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="set" field="e60c-fe47-ed22-8340" value="12">
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="3677-37e6-0c52-8268" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="e60c-fe47-ed22-8340" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="3677-37e6-0c52-8268" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="e60c-fe47-ed22-8340" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="df6a-2c30-6e54-5802" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="3677-37e6-0c52-8268" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="decrement" field="e60c-fe47-ed22-8340" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="89c0-070e-fd97-b281" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="3677-37e6-0c52-8268" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="set" field="4c12-23c7-f472-7b5e" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2d2f-9a85-ba4a-214a" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="4c12-23c7-f472-7b5e" value="5">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e72a-c3cd-a2b0-0771" type="atLeast"/>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2d2f-9a85-ba4a-214a" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="4c12-23c7-f472-7b5e" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="df6a-2c30-6e54-5802" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2d2f-9a85-ba4a-214a" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="decrement" field="4c12-23c7-f472-7b5e" value="1">
          <repeats>
            <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="89c0-070e-fd97-b281" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2d2f-9a85-ba4a-214a" type="instanceOf"/>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="1578-da99-021f-dd0e" type="atLeast"/>
          </conditions>
        </modifier>
      </modifiers>
      <constraints>
        <constraint field="selections" scope="parent" value="-1" shared="true" includeChildSelections="false" id="beb8-d0b6-692d-d49a" type="max">
          <comment>Limit of the rulebook [DT-15]: Each Pack Rat allows one item of additional equipment, or one more suit system</comment>
        </constraint>
        <constraint field="selections" scope="parent" value="-1" shared="true" includeChildSelections="false" id="5cc1-f978-2b03-fd6e" type="max">
          <comment>Limit of the rulebook [DT-15]: Each Pack Rat allows one item of additional equipment, or one more suit system</comment>
        </constraint>
        <constraint field="selections" scope="parent" value="-1" shared="true" includeChildSelections="false" id="6448-db2c-a0ac-0430" type="max">
          <comment>Limit of the rulebook [DT-15]: Each Pack Rat allows one item of additional equipment, or one more suit system</comment>
        </constraint>
        <constraint field="selections" scope="parent" value="-1" shared="true" includeChildSelections="false" id="e60c-fe47-ed22-8340" type="max">
          <comment>Limit of the rulebook [DT-15]: Each Pack Rat allows one item of additional equipment, or one more suit system</comment>
        </constraint>
        <constraint field="selections" scope="parent" value="-1" shared="true" includeChildSelections="false" id="4c12-23c7-f472-7b5e" type="max">
          <comment>Limit of the rulebook [DT-15]: Each Pack Rat allows one item of additional equipment, or one more suit system</comment>
        </constraint>
      </constraints>
      <entryLinks>
        <entryLink id="644f-887b-9807-e190" name="Explosives" hidden="false" collective="false" import="true" targetId="2861-4532-e581-47f0" type="selectionEntry"/>
        <entryLink id="75a5-1662-31db-0a42" name="Communications Equipment" hidden="false" collective="false" import="true" targetId="67a4-3733-bb0d-a706" type="selectionEntry"/>
        <entryLink id="b255-0e41-e863-cd13" name="Medical Devices" hidden="false" collective="false" import="true" targetId="37aa-e5b8-f9b0-9b4d" type="selectionEntry"/>
        <entryLink id="8f0a-7727-25c0-94e9" name="Mine Sweeper" hidden="false" collective="false" import="true" targetId="3225-2a54-ebfb-3cac" type="selectionEntry"/>
        <entryLink id="fafc-2da6-ab4d-cd69" name="Engineering Tools" hidden="false" collective="false" import="true" targetId="2899-e115-1593-4c81" type="selectionEntry"/>
        <entryLink id="80be-57e6-fb99-35b3" name="Land Mines" hidden="false" collective="false" import="true" targetId="3071-d56a-3c3a-b2f9" type="selectionEntry"/>
        <entryLink id="6be2-6ab6-7b34-d1f6" name="Scientific Gear" hidden="false" collective="false" import="true" targetId="21b9-4ca9-2ded-9ce3" type="selectionEntry"/>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="8349-ce2b-d90f-cda9" name="Skills" hidden="false" collective="false" import="true">
      <entryLinks>
        <entryLink id="3ea8-6241-35ba-8e19" name="Sureshot" hidden="false" collective="false" import="true" targetId="6828-e865-9b97-b86d" type="selectionEntry"/>
        <entryLink id="c5ff-4033-cbcc-65d7" name="Natural Leader" hidden="false" collective="false" import="true" targetId="9dad-7363-5185-1901" type="selectionEntry"/>
        <entryLink id="d02d-2f70-9792-c991" name="Medic" hidden="false" collective="false" import="true" targetId="5d9e-f89e-d560-dd4c" type="selectionEntry"/>
        <entryLink id="c3c9-22b2-5222-b5d8" name="Mr. Fix It" hidden="false" collective="false" import="true" targetId="f4ec-6ba7-d70d-bdec" type="selectionEntry"/>
        <entryLink id="780a-0f8d-7557-e6c2" name="Strong Man" hidden="false" collective="false" import="true" targetId="d9ad-ab03-89bb-64d4" type="selectionEntry"/>
        <entryLink id="eaf6-400b-75f0-60ba" name="Brawler" hidden="false" collective="false" import="true" targetId="6153-10ca-59f9-992c" type="selectionEntry"/>
        <entryLink id="eec4-ad78-5d0a-f057" name="Tough Guy" hidden="false" collective="false" import="true" targetId="ac50-da20-d4f2-d5f4" type="selectionEntry"/>
        <entryLink id="960f-49a9-bcdb-67d1" name="Athletic" hidden="false" collective="false" import="true" targetId="acac-fd69-cde1-54e9" type="selectionEntry"/>
        <entryLink id="b2eb-2dfa-bb4c-1396" name="Sentry" hidden="false" collective="false" import="true" targetId="2a1f-0ee9-e1f3-d574" type="selectionEntry"/>
        <entryLink id="0890-fc29-1bc3-9f96" name="Sneaky" hidden="false" collective="false" import="true" targetId="e6fe-6a5e-946b-bca4" type="selectionEntry"/>
        <entryLink id="fa52-fc08-922f-b3ee" name="Reflexes" hidden="false" collective="false" import="true" targetId="256b-97db-1ee6-9d7a" type="selectionEntry"/>
        <entryLink id="3e8c-177b-5dae-1692" name="Pack Rat" hidden="false" collective="false" import="true" targetId="df6a-2c30-6e54-5802" type="selectionEntry"/>
        <entryLink id="d79f-da66-3c92-e992" name="Empath" hidden="false" collective="false" import="true" targetId="c1cb-0548-de80-ecaa" type="selectionEntry"/>
        <entryLink id="54a0-d8ea-bb03-e216" name="Trigger Finger" hidden="false" collective="false" import="true" targetId="2b90-fe64-7e65-194a" type="selectionEntry"/>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="2fe2-e31c-488b-7137" name="Skills" hidden="false" collective="false" import="true" defaultSelectionEntryId="none">
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="f168-1f7e-b690-5ade" type="min"/>
        <constraint field="selections" scope="parent" value="3" shared="true" includeChildSelections="false" id="6b4a-0ecc-e65b-f6a9" type="max"/>
      </constraints>
      <entryLinks>
        <entryLink id="d4ed-c47f-5a65-b884" name="Sureshot" hidden="false" collective="false" import="true" targetId="6828-e865-9b97-b86d" type="selectionEntry"/>
        <entryLink id="832f-2e26-44c3-6407" name="Natural Leader" hidden="false" collective="false" import="true" targetId="9dad-7363-5185-1901" type="selectionEntry"/>
        <entryLink id="409e-ec45-b40d-36df" name="Medic" hidden="false" collective="false" import="true" targetId="5d9e-f89e-d560-dd4c" type="selectionEntry"/>
        <entryLink id="abc7-a9b0-b0ea-385a" name="Mr. Fix It" hidden="false" collective="false" import="true" targetId="f4ec-6ba7-d70d-bdec" type="selectionEntry"/>
        <entryLink id="ee38-5770-194c-8d1d" name="Strong Man" hidden="false" collective="false" import="true" targetId="d9ad-ab03-89bb-64d4" type="selectionEntry"/>
        <entryLink id="2cdd-751b-7fa2-f8d8" name="Brawler" hidden="false" collective="false" import="true" targetId="6153-10ca-59f9-992c" type="selectionEntry"/>
        <entryLink id="c6c6-7c80-2214-2749" name="Tough Guy" hidden="false" collective="false" import="true" targetId="ac50-da20-d4f2-d5f4" type="selectionEntry"/>
        <entryLink id="d85a-78b4-54e3-84c3" name="Athletic" hidden="false" collective="false" import="true" targetId="acac-fd69-cde1-54e9" type="selectionEntry"/>
        <entryLink id="54f6-729e-cf7b-8993" name="Sentry" hidden="false" collective="false" import="true" targetId="2a1f-0ee9-e1f3-d574" type="selectionEntry"/>
        <entryLink id="c054-f3d1-17e9-34aa" name="Sneaky" hidden="false" collective="false" import="true" targetId="e6fe-6a5e-946b-bca4" type="selectionEntry"/>
        <entryLink id="19db-74ce-6eee-ecec" name="Reflexes" hidden="false" collective="false" import="true" targetId="256b-97db-1ee6-9d7a" type="selectionEntry"/>
        <entryLink id="03da-6e5b-5bf7-5246" name="Pack Rat" hidden="false" collective="false" import="true" targetId="df6a-2c30-6e54-5802" type="selectionEntry"/>
        <entryLink id="d274-388c-7c94-53b0" name="Empath" hidden="false" collective="false" import="true" targetId="c1cb-0548-de80-ecaa" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="1ca7-f7e7-e397-5270" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="f103-b33b-e598-5ee1" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="1ca7-f7e7-e397-5270" type="max">
              <comment>Limit of the rulebook [DT-14]: Each Empath brings exactly one psionic power, and some kinds may have neither</comment>
            </constraint>
          </constraints>
        </entryLink>
        <entryLink id="d799-0695-74ca-6f1d" name="Trigger Finger" hidden="false" collective="false" import="true" targetId="2b90-fe64-7e65-194a" type="selectionEntry"/>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="26fb-b03c-8d71-f41a" name="Skills" hidden="false" collective="false" import="true" defaultSelectionEntryId="none">
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="04e8-a983-b9b6-d2f2" type="min"/>
        <constraint field="selections" scope="parent" value="6" shared="true" includeChildSelections="false" id="25d2-3553-edcc-6806" type="max"/>
      </constraints>
      <entryLinks>
        <entryLink id="7024-ef28-ba43-b7fb" name="Sureshot" hidden="false" collective="false" import="true" targetId="6828-e865-9b97-b86d" type="selectionEntry"/>
        <entryLink id="c5f7-7e6a-b022-2dd1" name="Natural Leader" hidden="false" collective="false" import="true" targetId="9dad-7363-5185-1901" type="selectionEntry"/>
        <entryLink id="9d2b-1967-81b4-5cbf" name="Medic" hidden="false" collective="false" import="true" targetId="5d9e-f89e-d560-dd4c" type="selectionEntry"/>
        <entryLink id="6986-cbf7-0b1b-f950" name="Mr. Fix It" hidden="false" collective="false" import="true" targetId="f4ec-6ba7-d70d-bdec" type="selectionEntry"/>
        <entryLink id="91ff-18fe-3abe-10ba" name="Strong Man" hidden="false" collective="false" import="true" targetId="d9ad-ab03-89bb-64d4" type="selectionEntry"/>
        <entryLink id="af01-942d-74b3-069e" name="Brawler" hidden="false" collective="false" import="true" targetId="6153-10ca-59f9-992c" type="selectionEntry"/>
        <entryLink id="91da-95d4-90b9-01ea" name="Tough Guy" hidden="false" collective="false" import="true" targetId="ac50-da20-d4f2-d5f4" type="selectionEntry"/>
        <entryLink id="f521-c618-d503-83f6" name="Athletic" hidden="false" collective="false" import="true" targetId="acac-fd69-cde1-54e9" type="selectionEntry"/>
        <entryLink id="052d-491d-005f-b3fe" name="Sentry" hidden="false" collective="false" import="true" targetId="2a1f-0ee9-e1f3-d574" type="selectionEntry"/>
        <entryLink id="a43e-75ad-f865-5799" name="Sneaky" hidden="false" collective="false" import="true" targetId="e6fe-6a5e-946b-bca4" type="selectionEntry"/>
        <entryLink id="40f4-4b5e-708e-4292" name="Reflexes" hidden="false" collective="false" import="true" targetId="256b-97db-1ee6-9d7a" type="selectionEntry"/>
        <entryLink id="732c-edc2-3dc4-e040" name="Pack Rat" hidden="false" collective="false" import="true" targetId="df6a-2c30-6e54-5802" type="selectionEntry"/>
        <entryLink id="eb12-ac26-0ac9-51e2" name="Empath" hidden="false" collective="false" import="true" targetId="c1cb-0548-de80-ecaa" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="a144-a52a-332e-c549" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a182-dba4-6880-a8e8" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="a144-a52a-332e-c549" type="max">
              <comment>Limit of the rulebook [DT-14]: Each Empath brings exactly one psionic power, and some kinds may have neither</comment>
            </constraint>
          </constraints>
        </entryLink>
        <entryLink id="e80d-8135-8da1-ed12" name="Trigger Finger" hidden="false" collective="false" import="true" targetId="2b90-fe64-7e65-194a" type="selectionEntry"/>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="11b4-6f52-e9d1-245e" name="Heavy Weapons" hidden="false" collective="false" import="true">
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="55a0-c880-8675-83f0" type="max"/>
      </constraints>
      <entryLinks>
        <entryLink id="f7b9-7a86-0787-3ea8" name="Continuous Wave Lasgun" hidden="false" collective="false" import="true" targetId="471c-10d1-cb6a-3230" type="selectionEntry"/>
        <entryLink id="3f48-7e1f-ef57-36a0" name="Missile Launcher" hidden="false" collective="false" import="true" targetId="f48c-7f5e-3d20-957b" type="selectionEntry"/>
        <entryLink id="9464-9b90-fe3d-28b1" name="Grenade Mortar" hidden="false" collective="false" import="true" targetId="27b5-dcbe-e7e5-f3a8" type="selectionEntry"/>
        <entryLink id="7ad4-1681-df71-50e0" name="Rail Gun" hidden="false" collective="false" import="true" targetId="e025-d629-ecfd-9c84" type="selectionEntry"/>
        <entryLink id="8fc4-d5ba-f6c2-4134" name="Plasma Generator" hidden="false" collective="false" import="true" targetId="93b9-786e-faf4-bdf4" type="selectionEntry"/>
        <entryLink id="6920-4552-f33d-7096" name="Flame Thrower" hidden="false" collective="false" import="true" targetId="b2e4-6efd-2925-5fd3" type="selectionEntry"/>
        <entryLink id="589c-b561-ad68-466b" name="Gatling Laser" hidden="false" collective="false" import="true" targetId="5281-ee04-9144-4a29" type="selectionEntry"/>
        <entryLink id="dd73-35f6-17af-eb0c" name="Chain Gun" hidden="false" collective="false" import="true" targetId="2767-b871-4694-7d8b" type="selectionEntry"/>
        <entryLink id="0876-245d-3118-d3ef" name="Gauss Cannon" hidden="false" collective="false" import="true" targetId="df8c-7da1-2d2e-ef44" type="selectionEntry"/>
        <entryLink id="3261-a886-8045-f27c" name="Blaster Cannon" hidden="false" collective="false" import="true" targetId="5954-3948-b426-6aa5" type="selectionEntry"/>
        <entryLink id="b384-84b7-1b92-254e" name="Sonic Disrupter" hidden="false" collective="false" import="true" targetId="fb9a-fee3-853c-1ac5" type="selectionEntry"/>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="bf67-24bb-548c-57b2" name="Bolter Ammo" hidden="false" collective="false" import="true">
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="d0a7-d2c8-8915-efbf" type="max"/>
      </constraints>
      <entryLinks>
        <entryLink id="c185-ad00-6f83-4c7d" name="Shotgun Shells" hidden="false" collective="false" import="true" targetId="f470-4be8-9d0e-7087" type="selectionEntry"/>
        <entryLink id="8047-1a56-39b8-2702" name="Armor-piercing" hidden="false" collective="false" import="true" targetId="ae8e-a1c4-db91-f06f" type="selectionEntry"/>
        <entryLink id="db84-c166-c8c1-ecf0" name="Hollow Tip" hidden="false" collective="false" import="true" targetId="2fac-f48c-a2f3-5805" type="selectionEntry"/>
        <entryLink id="dac5-97ae-0b46-2db6" name="Tracer" hidden="false" collective="false" import="true" targetId="a4f6-ea1e-cca1-ddb9" type="selectionEntry"/>
        <entryLink id="525b-5636-16b1-3ebd" name="Caseless" hidden="false" collective="false" import="true" targetId="e1b0-3038-e6fd-42cc" type="selectionEntry"/>
        <entryLink id="8f43-3b08-d3fb-7b15" name="Large Clip" hidden="false" collective="false" import="true" targetId="79ae-8a95-f84f-0baa" type="selectionEntry"/>
        <entryLink id="1b27-0410-90d8-1049" name="Flechette" hidden="false" collective="false" import="true" targetId="6ece-05f5-20ed-ced5" type="selectionEntry"/>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="25a7-74ec-2443-286a" name="Super Ammo" hidden="false" collective="false" import="true">
      <constraints>
        <constraint field="selections" scope="74f6-4a3e-a96a-e4ca" value="6" shared="true" includeChildSelections="true" id="6ff1-eaa0-9cf9-25d0" type="max">
          <comment>Limit of the rulebook [DT-10]: Super ammo is for bolters, and limited to 6 shells a figure</comment>
        </constraint>
        <constraint field="selections" scope="cf96-f6e3-a41f-3b41" value="6" shared="true" includeChildSelections="true" id="8989-38cf-faf6-77d4" type="max">
          <comment>Limit of the rulebook [DT-10]: Super ammo is for bolters, and limited to 6 shells a figure</comment>
        </constraint>
        <constraint field="selections" scope="147c-f9fc-06d5-b82f" value="6" shared="true" includeChildSelections="true" id="1ed3-2e7d-d521-bce8" type="max">
          <comment>Limit of the rulebook [DT-10]: Super ammo is for bolters, and limited to 6 shells a figure</comment>
        </constraint>
        <constraint field="selections" scope="3677-37e6-0c52-8268" value="6" shared="true" includeChildSelections="true" id="8fa9-3c80-bdf3-b23a" type="max">
          <comment>Limit of the rulebook [DT-10]: Super ammo is for bolters, and limited to 6 shells a figure</comment>
        </constraint>
        <constraint field="selections" scope="2d2f-9a85-ba4a-214a" value="6" shared="true" includeChildSelections="true" id="458b-dae8-92b3-c87c" type="max">
          <comment>Limit of the rulebook [DT-10]: Super ammo is for bolters, and limited to 6 shells a figure</comment>
        </constraint>
        <constraint field="selections" scope="43ea-dd8c-c383-735d" value="6" shared="true" includeChildSelections="true" id="dfb1-5b6a-7c70-c521" type="max">
          <comment>Limit of the rulebook [DT-10]: Super ammo is for bolters, and limited to 6 shells a figure</comment>
        </constraint>
        <constraint field="selections" scope="5066-29f7-c373-1b52" value="6" shared="true" includeChildSelections="true" id="67e4-4646-a6c1-a13c" type="max">
          <comment>Limit of the rulebook [DT-10]: Super ammo is for bolters, and limited to 6 shells a figure</comment>
        </constraint>
        <constraint field="selections" scope="f103-b33b-e598-5ee1" value="6" shared="true" includeChildSelections="true" id="ef28-94dd-44ff-2e69" type="max">
          <comment>Limit of the rulebook [DT-10]: Super ammo is for bolters, and limited to 6 shells a figure</comment>
        </constraint>
        <constraint field="selections" scope="a182-dba4-6880-a8e8" value="6" shared="true" includeChildSelections="true" id="1521-00e2-d772-eb53" type="max">
          <comment>Limit of the rulebook [DT-10]: Super ammo is for bolters, and limited to 6 shells a figure</comment>
        </constraint>
        <constraint field="selections" scope="78c4-27ad-1eda-1f4e" value="6" shared="true" includeChildSelections="true" id="4c12-2bf1-d1e9-560d" type="max">
          <comment>Limit of the rulebook [DT-10]: Super ammo is for bolters, and limited to 6 shells a figure</comment>
        </constraint>
        <constraint field="selections" scope="6722-5436-6a2e-66c1" value="6" shared="true" includeChildSelections="true" id="d24c-8a26-6c8c-e920" type="max">
          <comment>Limit of the rulebook [DT-10]: Super ammo is for bolters, and limited to 6 shells a figure</comment>
        </constraint>
        <constraint field="selections" scope="a924-799d-a8f7-8e33" value="6" shared="true" includeChildSelections="true" id="d89a-d83a-1ca7-5d1e" type="max">
          <comment>Limit of the rulebook [DT-10]: Super ammo is for bolters, and limited to 6 shells a figure</comment>
        </constraint>
        <constraint field="selections" scope="4d68-eb5b-83b5-be2c" value="6" shared="true" includeChildSelections="true" id="1292-9d93-7e97-8d76" type="max">
          <comment>Limit of the rulebook [DT-10]: Super ammo is for bolters, and limited to 6 shells a figure</comment>
        </constraint>
        <constraint field="selections" scope="2bb4-faaa-5277-d7b6" value="6" shared="true" includeChildSelections="true" id="bc8a-dd47-8038-dc5f" type="max">
          <comment>Limit of the rulebook [DT-10]: Super ammo is for bolters, and limited to 6 shells a figure</comment>
        </constraint>
        <constraint field="selections" scope="1890-ecff-c09e-c764" value="6" shared="true" includeChildSelections="true" id="0726-1fe1-80f2-4fb6" type="max">
          <comment>Limit of the rulebook [DT-10]: Super ammo is for bolters, and limited to 6 shells a figure</comment>
        </constraint>
        <constraint field="selections" scope="43e4-6e67-0019-68c4" value="6" shared="true" includeChildSelections="true" id="e5d8-4cc4-b37a-d02d" type="max">
          <comment>Limit of the rulebook [DT-10]: Super ammo is for bolters, and limited to 6 shells a figure</comment>
        </constraint>
        <constraint field="selections" scope="b6d5-51fb-6d86-a513" value="6" shared="true" includeChildSelections="true" id="18d2-08ef-4950-6f71" type="max">
          <comment>Limit of the rulebook [DT-10]: Super ammo is for bolters, and limited to 6 shells a figure</comment>
        </constraint>
        <constraint field="selections" scope="ea5b-7690-bb4d-abf1" value="6" shared="true" includeChildSelections="true" id="48ee-84fe-95fd-ba4b" type="max">
          <comment>Limit of the rulebook [DT-10]: Super ammo is for bolters, and limited to 6 shells a figure</comment>
        </constraint>
        <constraint field="selections" scope="c27d-f51c-0126-5525" value="6" shared="true" includeChildSelections="true" id="3f50-789a-ec97-59d3" type="max">
          <comment>Limit of the rulebook [DT-10]: Super ammo is for bolters, and limited to 6 shells a figure</comment>
        </constraint>
      </constraints>
      <entryLinks>
        <entryLink id="e2d4-277d-6e92-4ba1" name="Burster" hidden="false" collective="false" import="true" targetId="8c7c-0f7e-fe14-9306" type="selectionEntry"/>
        <entryLink id="a0ce-3774-b527-7f89" name="Micro Missile" hidden="false" collective="false" import="true" targetId="7aef-3a7f-23cd-d0eb" type="selectionEntry"/>
        <entryLink id="ac35-4c18-7755-f2f2" name="Hot Flash" hidden="false" collective="false" import="true" targetId="269e-9dca-5749-f6d6" type="selectionEntry"/>
        <entryLink id="72b8-2427-f5aa-8356" name="Grape Shot" hidden="false" collective="false" import="true" targetId="d630-8447-e314-7e16" type="selectionEntry"/>
        <entryLink id="78d5-f75a-78eb-08ca" name="Hunter Seeker" hidden="false" collective="false" import="true" targetId="3fbd-ee17-252f-aeca" type="selectionEntry"/>
        <entryLink id="c886-4796-0c21-d82b" name="Safe Cracker" hidden="false" collective="false" import="true" targetId="193c-2335-1eed-6964" type="selectionEntry"/>
        <entryLink id="7e08-5d25-5d45-c58b" name="Plasma Shell" hidden="false" collective="false" import="true" targetId="c035-6790-2527-21f8" type="selectionEntry"/>
        <entryLink id="326d-ec19-315f-029c" name="Screamer" hidden="false" collective="false" import="true" targetId="07a1-79b8-449b-60ac" type="selectionEntry"/>
        <entryLink id="239d-785c-ec36-24e6" name="Numb Numb" hidden="false" collective="false" import="true" targetId="f406-891e-c810-f121" type="selectionEntry"/>
        <entryLink id="4f1a-7317-ee00-fed0" name="Brain Bullet" hidden="false" collective="false" import="true" targetId="bcc9-cabc-0c3f-12a5" type="selectionEntry"/>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="69fb-81ac-697b-9609" name="Loads" hidden="false" collective="false" import="true">
      <entryLinks>
        <entryLink id="0457-d980-7a88-c7c0" name="Offensive Frag Grenade" hidden="false" collective="false" import="true" targetId="a5fc-233d-fa16-de1d" type="selectionEntry"/>
        <entryLink id="48ec-ecf4-51fa-151b" name="Incendiary Grenade" hidden="false" collective="false" import="true" targetId="a388-4aee-b864-0688" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="7593-f824-add1-c88a" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a5fc-233d-fa16-de1d" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="7593-f824-add1-c88a" type="max">
              <comment>Limit of the rulebook [DT-9]: Each weapon is loaded with a single kind of ammunition, which must fit it</comment>
            </constraint>
          </constraints>
        </entryLink>
        <entryLink id="a30e-3ee2-4be0-eba7" name="Armor Piercing Grenade" hidden="false" collective="false" import="true" targetId="b052-5250-4e80-de9b" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="6975-c2b7-a0b6-418f" value="0">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a5fc-233d-fa16-de1d" type="atLeast"/>
                    <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a388-4aee-b864-0688" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="6975-c2b7-a0b6-418f" type="max">
              <comment>Limit of the rulebook [DT-9]: Each weapon is loaded with a single kind of ammunition, which must fit it</comment>
            </constraint>
          </constraints>
        </entryLink>
        <entryLink id="2e06-105d-5ec3-c50f" name="Blast Grenade" hidden="false" collective="false" import="true" targetId="e763-351e-d8de-d6e6" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="f92b-95ad-f1cf-ec81" value="0">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a5fc-233d-fa16-de1d" type="atLeast"/>
                    <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a388-4aee-b864-0688" type="atLeast"/>
                    <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="b052-5250-4e80-de9b" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="f92b-95ad-f1cf-ec81" type="max">
              <comment>Limit of the rulebook [DT-9]: Each weapon is loaded with a single kind of ammunition, which must fit it</comment>
            </constraint>
          </constraints>
        </entryLink>
        <entryLink id="a7ae-84e3-88e8-5517" name="Smoke Grenade" hidden="false" collective="false" import="true" targetId="4c01-0390-37bd-abd0" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="5ed3-4b4b-3b99-48f6" value="0">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a5fc-233d-fa16-de1d" type="atLeast"/>
                    <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a388-4aee-b864-0688" type="atLeast"/>
                    <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="b052-5250-4e80-de9b" type="atLeast"/>
                    <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e763-351e-d8de-d6e6" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="5ed3-4b4b-3b99-48f6" type="max">
              <comment>Limit of the rulebook [DT-9]: Each weapon is loaded with a single kind of ammunition, which must fit it</comment>
            </constraint>
          </constraints>
        </entryLink>
        <entryLink id="5493-3afc-40e1-0c96" name="Defensive Frag Grenade" hidden="false" collective="false" import="true" targetId="bb7b-9f73-67a7-8640" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="ab93-d745-58b0-18a1" value="0">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a5fc-233d-fa16-de1d" type="atLeast"/>
                    <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a388-4aee-b864-0688" type="atLeast"/>
                    <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="b052-5250-4e80-de9b" type="atLeast"/>
                    <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="e763-351e-d8de-d6e6" type="atLeast"/>
                    <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="4c01-0390-37bd-abd0" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="ab93-d745-58b0-18a1" type="max">
              <comment>Limit of the rulebook [DT-9]: Each weapon is loaded with a single kind of ammunition, which must fit it</comment>
            </constraint>
          </constraints>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
  </sharedSelectionEntryGroups>
  <sharedRules>
    <rule id="70c5-09e2-7ba7-b2b1" name="Damaged Suit" hidden="false">
      <description>Move -2, Accuracy -1, Carry -1, Dodge -2 and Armor -1.</description>
    </rule>
    <rule id="f642-2dc5-b7fe-a7a0" name="Exposed Rider" hidden="false">
      <description>Half of all attacks strike the rider, whom it does not protect.</description>
    </rule>
    <rule id="cda0-dd49-5f47-19a5" name="Unprotected" hidden="false">
      <description>It does not protect those who ride in it.</description>
    </rule>
    <rule id="9faa-6f28-afc6-df14" name="Gauss" hidden="false">
      <description>A hit damages the suit on 1-4 of 1D6.</description>
    </rule>
    <rule id="1701-6859-6e08-4fdf" name="Heavy Weapon" hidden="false">
      <description>A figure needs Carry +1 for it. With an AOA, a miss deviates 1D8&quot;.</description>
    </rule>
    <rule id="4685-4e0b-9942-4380" name="Two-handed" hidden="false">
      <description>It is held in both hands.</description>
    </rule>
    <rule id="e4e7-b2cc-1213-7d51" name="Large Weapon" hidden="false">
      <description>A miss deviates 1D12&quot;.</description>
    </rule>
  </sharedRules>
</gameSystem>
<!-- Built by catconv from a rulebook: 04129421 5da5d94151de0104 -->
