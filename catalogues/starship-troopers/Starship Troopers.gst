<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<gameSystem id="18bc-845d-81bb-7ef4" name="Starship Troopers" revision="5" battleScribeVersion="2.03" xmlns="http://www.battlescribe.net/schema/gameSystemSchema">
  <publications>
    <publication id="86b2-159e-5164-3a4e" name="Starship Troopers: The Miniatures Game (Mongoose Publishing, 2005)"/>
  </publications>
  <costTypes>
    <costType id="ef6f-4fc6-aba6-9f86" name="pts" hidden="false" defaultCostLimit="-1">
      <comment>With no limit, the rules take the total for it.</comment>
    </costType>
  </costTypes>
  <profileTypes>
    <profileType id="00cd-43d8-f811-809f" name="Model">
      <characteristicTypes>
        <characteristicType id="c34d-a6c5-a681-0082" name="Size"/>
        <characteristicType id="d8b3-a9fe-0d7e-d66e" name="Move"/>
        <characteristicType id="ae72-a6e8-c2f8-8fdf" name="Close Combat"/>
        <characteristicType id="dad9-5660-17ab-f8d7" name="Target"/>
        <characteristicType id="304c-af81-0f1a-59b2" name="Save"/>
        <characteristicType id="6284-4c56-72fa-4ec1" name="Kill"/>
        <characteristicType id="7807-d444-df11-69ec" name="Traits"/>
      </characteristicTypes>
    </profileType>
    <profileType id="f476-6b1f-b9dc-79e2" name="Weapon">
      <characteristicTypes>
        <characteristicType id="0c8f-95f8-713e-2fc4" name="Range"/>
        <characteristicType id="462c-cf2e-779c-71e1" name="Damage"/>
        <characteristicType id="c787-7dd2-8852-9b9a" name="Type"/>
        <characteristicType id="1a2a-3f01-e260-c681" name="Traits"/>
      </characteristicTypes>
    </profileType>
    <profileType id="2425-8f25-6412-89c4" name="Structure">
      <characteristicTypes>
        <characteristicType id="8ddb-57ba-7a9c-8380" name="Material"/>
        <characteristicType id="1d90-bd2e-7ac7-3895" name="Size"/>
        <characteristicType id="72a7-f473-f4e5-ffd1" name="Target"/>
        <characteristicType id="de4e-4c86-9363-842d" name="Kill"/>
        <characteristicType id="226d-91a3-cc7e-3d3d" name="Hits"/>
      </characteristicTypes>
    </profileType>
  </profileTypes>
  <categoryEntries>
    <categoryEntry id="376d-f91f-902c-ac65" name="Priority Level" hidden="false">
      <modifiers>
        <modifier type="set" field="5461-00fc-c1d1-26fd" value="1">
          <conditions>
            <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="a456-480e-352d-3a26" type="notInstanceOf"/>
          </conditions>
        </modifier>
        <modifier type="set" field="e106-b0ec-7fdf-3b83" value="0">
          <conditions>
            <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="8250-0b9d-e50f-50d1" type="instanceOf"/>
          </conditions>
          <conditionGroups>
            <conditionGroup type="or">
              <conditionGroups>
                <conditionGroup type="and">
                  <conditionGroups>
                    <conditionGroup type="or">
                      <conditions>
                        <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="lessThan"/>
                        <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="1000" shared="true" includeChildSelections="false" childId="any" type="lessThan"/>
                      </conditions>
                    </conditionGroup>
                    <conditionGroup type="or">
                      <conditions>
                        <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="atLeast"/>
                        <condition field="ef6f-4fc6-aba6-9f86" scope="roster" value="1000" shared="true" includeChildSelections="true" childId="any" type="lessThan"/>
                      </conditions>
                    </conditionGroup>
                    <conditionGroup type="or">
                      <conditionGroups>
                        <conditionGroup type="and">
                          <conditionGroups>
                            <conditionGroup type="or">
                              <conditionGroups>
                                <conditionGroup type="and">
                                  <conditions>
                                    <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="atLeast"/>
                                    <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="1000" shared="true" includeChildSelections="false" childId="any" type="atLeast"/>
                                  </conditions>
                                </conditionGroup>
                                <conditionGroup type="and">
                                  <conditions>
                                    <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="lessThan"/>
                                    <condition field="ef6f-4fc6-aba6-9f86" scope="roster" value="1000" shared="true" includeChildSelections="true" childId="any" type="atLeast"/>
                                  </conditions>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                            <conditionGroup type="or">
                              <conditions>
                                <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="lessThan"/>
                                <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="2000" shared="true" includeChildSelections="false" childId="any" type="lessThan"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="or">
                              <conditions>
                                <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="atLeast"/>
                                <condition field="ef6f-4fc6-aba6-9f86" scope="roster" value="2000" shared="true" includeChildSelections="true" childId="any" type="lessThan"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="or">
                              <conditionGroups>
                                <conditionGroup type="and">
                                  <conditions>
                                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="5b1d-a933-6072-20ba" type="atLeast"/>
                                  </conditions>
                                  <conditionGroups>
                                    <conditionGroup type="or">
                                      <conditions>
                                        <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="atLeast"/>
                                        <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="lessThan"/>
                                      </conditions>
                                    </conditionGroup>
                                  </conditionGroups>
                                </conditionGroup>
                                <conditionGroup type="and">
                                  <conditions>
                                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="5b1d-a933-6072-20ba" type="lessThan"/>
                                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="atLeast"/>
                                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="lessThan"/>
                                  </conditions>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                          </conditionGroups>
                        </conditionGroup>
                        <conditionGroup type="and">
                          <conditionGroups>
                            <conditionGroup type="or">
                              <conditionGroups>
                                <conditionGroup type="and">
                                  <conditionGroups>
                                    <conditionGroup type="or">
                                      <conditions>
                                        <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="lessThan"/>
                                        <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="1000" shared="true" includeChildSelections="false" childId="any" type="lessThan"/>
                                      </conditions>
                                    </conditionGroup>
                                    <conditionGroup type="or">
                                      <conditions>
                                        <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="atLeast"/>
                                        <condition field="ef6f-4fc6-aba6-9f86" scope="roster" value="1000" shared="true" includeChildSelections="true" childId="any" type="lessThan"/>
                                      </conditions>
                                    </conditionGroup>
                                  </conditionGroups>
                                </conditionGroup>
                                <conditionGroup type="and">
                                  <conditions>
                                    <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="atLeast"/>
                                    <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="2000" shared="true" includeChildSelections="false" childId="any" type="atLeast"/>
                                  </conditions>
                                </conditionGroup>
                                <conditionGroup type="and">
                                  <conditions>
                                    <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="lessThan"/>
                                    <condition field="ef6f-4fc6-aba6-9f86" scope="roster" value="2000" shared="true" includeChildSelections="true" childId="any" type="atLeast"/>
                                  </conditions>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                            <conditionGroup type="or">
                              <conditionGroups>
                                <conditionGroup type="and">
                                  <conditions>
                                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="atLeast"/>
                                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="lessThan"/>
                                  </conditions>
                                  <conditionGroups>
                                    <conditionGroup type="or">
                                      <conditionGroups>
                                        <conditionGroup type="and">
                                          <conditions>
                                            <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="atLeast"/>
                                            <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="2000" shared="true" includeChildSelections="false" childId="any" type="atLeast"/>
                                          </conditions>
                                        </conditionGroup>
                                        <conditionGroup type="and">
                                          <conditions>
                                            <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="lessThan"/>
                                            <condition field="ef6f-4fc6-aba6-9f86" scope="roster" value="2000" shared="true" includeChildSelections="true" childId="any" type="atLeast"/>
                                          </conditions>
                                        </conditionGroup>
                                      </conditionGroups>
                                    </conditionGroup>
                                  </conditionGroups>
                                </conditionGroup>
                                <conditionGroup type="and">
                                  <conditionGroups>
                                    <conditionGroup type="or">
                                      <conditions>
                                        <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="lessThan"/>
                                        <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="2000" shared="true" includeChildSelections="false" childId="any" type="lessThan"/>
                                      </conditions>
                                    </conditionGroup>
                                    <conditionGroup type="or">
                                      <conditions>
                                        <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="atLeast"/>
                                        <condition field="ef6f-4fc6-aba6-9f86" scope="roster" value="2000" shared="true" includeChildSelections="true" childId="any" type="lessThan"/>
                                      </conditions>
                                    </conditionGroup>
                                    <conditionGroup type="or">
                                      <conditions>
                                        <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="5b1d-a933-6072-20ba" type="atLeast"/>
                                        <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="atLeast"/>
                                        <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="lessThan"/>
                                      </conditions>
                                    </conditionGroup>
                                  </conditionGroups>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                          </conditionGroups>
                        </conditionGroup>
                      </conditionGroups>
                    </conditionGroup>
                  </conditionGroups>
                </conditionGroup>
                <conditionGroup type="and">
                  <conditionGroups>
                    <conditionGroup type="or">
                      <conditionGroups>
                        <conditionGroup type="and">
                          <conditions>
                            <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="atLeast"/>
                            <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="1000" shared="true" includeChildSelections="false" childId="any" type="atLeast"/>
                          </conditions>
                        </conditionGroup>
                        <conditionGroup type="and">
                          <conditions>
                            <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="lessThan"/>
                            <condition field="ef6f-4fc6-aba6-9f86" scope="roster" value="1000" shared="true" includeChildSelections="true" childId="any" type="atLeast"/>
                          </conditions>
                        </conditionGroup>
                      </conditionGroups>
                    </conditionGroup>
                    <conditionGroup type="or">
                      <conditionGroups>
                        <conditionGroup type="and">
                          <conditionGroups>
                            <conditionGroup type="or">
                              <conditionGroups>
                                <conditionGroup type="and">
                                  <conditions>
                                    <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="atLeast"/>
                                    <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="1000" shared="true" includeChildSelections="false" childId="any" type="atLeast"/>
                                  </conditions>
                                </conditionGroup>
                                <conditionGroup type="and">
                                  <conditions>
                                    <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="lessThan"/>
                                    <condition field="ef6f-4fc6-aba6-9f86" scope="roster" value="1000" shared="true" includeChildSelections="true" childId="any" type="atLeast"/>
                                  </conditions>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                            <conditionGroup type="or">
                              <conditions>
                                <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="lessThan"/>
                                <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="2000" shared="true" includeChildSelections="false" childId="any" type="lessThan"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="or">
                              <conditions>
                                <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="atLeast"/>
                                <condition field="ef6f-4fc6-aba6-9f86" scope="roster" value="2000" shared="true" includeChildSelections="true" childId="any" type="lessThan"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="or">
                              <conditionGroups>
                                <conditionGroup type="and">
                                  <conditions>
                                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="5b1d-a933-6072-20ba" type="atLeast"/>
                                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="atLeast"/>
                                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="lessThan"/>
                                  </conditions>
                                  <conditionGroups>
                                    <conditionGroup type="or">
                                      <conditionGroups>
                                        <conditionGroup type="and">
                                          <conditions>
                                            <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="atLeast"/>
                                            <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="2000" shared="true" includeChildSelections="false" childId="any" type="atLeast"/>
                                          </conditions>
                                        </conditionGroup>
                                        <conditionGroup type="and">
                                          <conditions>
                                            <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="lessThan"/>
                                            <condition field="ef6f-4fc6-aba6-9f86" scope="roster" value="2000" shared="true" includeChildSelections="true" childId="any" type="atLeast"/>
                                          </conditions>
                                        </conditionGroup>
                                      </conditionGroups>
                                    </conditionGroup>
                                  </conditionGroups>
                                </conditionGroup>
                                <conditionGroup type="and">
                                  <conditionGroups>
                                    <conditionGroup type="or">
                                      <conditions>
                                        <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="lessThan"/>
                                        <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="2000" shared="true" includeChildSelections="false" childId="any" type="lessThan"/>
                                      </conditions>
                                    </conditionGroup>
                                    <conditionGroup type="or">
                                      <conditions>
                                        <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="atLeast"/>
                                        <condition field="ef6f-4fc6-aba6-9f86" scope="roster" value="2000" shared="true" includeChildSelections="true" childId="any" type="lessThan"/>
                                      </conditions>
                                    </conditionGroup>
                                    <conditionGroup type="or">
                                      <conditions>
                                        <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="atLeast"/>
                                        <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="lessThan"/>
                                      </conditions>
                                    </conditionGroup>
                                  </conditionGroups>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                          </conditionGroups>
                        </conditionGroup>
                        <conditionGroup type="and">
                          <conditionGroups>
                            <conditionGroup type="or">
                              <conditionGroups>
                                <conditionGroup type="and">
                                  <conditionGroups>
                                    <conditionGroup type="or">
                                      <conditions>
                                        <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="lessThan"/>
                                        <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="1000" shared="true" includeChildSelections="false" childId="any" type="lessThan"/>
                                      </conditions>
                                    </conditionGroup>
                                    <conditionGroup type="or">
                                      <conditions>
                                        <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="atLeast"/>
                                        <condition field="ef6f-4fc6-aba6-9f86" scope="roster" value="1000" shared="true" includeChildSelections="true" childId="any" type="lessThan"/>
                                      </conditions>
                                    </conditionGroup>
                                  </conditionGroups>
                                </conditionGroup>
                                <conditionGroup type="and">
                                  <conditions>
                                    <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="atLeast"/>
                                    <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="2000" shared="true" includeChildSelections="false" childId="any" type="atLeast"/>
                                  </conditions>
                                </conditionGroup>
                                <conditionGroup type="and">
                                  <conditions>
                                    <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="lessThan"/>
                                    <condition field="ef6f-4fc6-aba6-9f86" scope="roster" value="2000" shared="true" includeChildSelections="true" childId="any" type="atLeast"/>
                                  </conditions>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                            <conditionGroup type="or">
                              <conditionGroups>
                                <conditionGroup type="and">
                                  <conditionGroups>
                                    <conditionGroup type="or">
                                      <conditions>
                                        <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="lessThan"/>
                                        <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="2000" shared="true" includeChildSelections="false" childId="any" type="lessThan"/>
                                      </conditions>
                                    </conditionGroup>
                                    <conditionGroup type="or">
                                      <conditions>
                                        <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="atLeast"/>
                                        <condition field="ef6f-4fc6-aba6-9f86" scope="roster" value="2000" shared="true" includeChildSelections="true" childId="any" type="lessThan"/>
                                      </conditions>
                                    </conditionGroup>
                                  </conditionGroups>
                                </conditionGroup>
                                <conditionGroup type="and">
                                  <conditions>
                                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="5b1d-a933-6072-20ba" type="atLeast"/>
                                  </conditions>
                                  <conditionGroups>
                                    <conditionGroup type="or">
                                      <conditions>
                                        <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="atLeast"/>
                                        <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="lessThan"/>
                                      </conditions>
                                    </conditionGroup>
                                  </conditionGroups>
                                </conditionGroup>
                                <conditionGroup type="and">
                                  <conditions>
                                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="5b1d-a933-6072-20ba" type="lessThan"/>
                                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="atLeast"/>
                                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="lessThan"/>
                                  </conditions>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                          </conditionGroups>
                        </conditionGroup>
                      </conditionGroups>
                    </conditionGroup>
                  </conditionGroups>
                </conditionGroup>
              </conditionGroups>
            </conditionGroup>
          </conditionGroups>
        </modifier>
        <modifier type="set" field="1058-221b-8577-8859" value="0">
          <conditions>
            <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="8250-0b9d-e50f-50d1" type="instanceOf"/>
            <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="f7e8-8f18-7889-11c9" type="atLeast"/>
            <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="lessThan"/>
          </conditions>
        </modifier>
      </modifiers>
      <constraints>
        <constraint field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" id="6fd7-f63f-4046-f43d" type="max">
          <comment>Limit of the rulebook []: Too many: Priority Level</comment>
        </constraint>
        <constraint field="selections" scope="roster" value="0" shared="true" includeChildSelections="true" id="5461-00fc-c1d1-26fd" type="min">
          <comment>Limit of the rulebook [ST-2]: An army has one Priority Level</comment>
        </constraint>
        <constraint field="selections" scope="roster" value="-1" shared="true" includeChildSelections="true" id="e106-b0ec-7fdf-3b83" type="max">
          <comment>Limit of the rulebook [ST-29]: Priority Level 2 opens to Arachnids at a Force Value of 1,000, and level 3 at 2,000</comment>
        </constraint>
        <constraint field="selections" scope="roster" value="-1" shared="true" includeChildSelections="true" id="1058-221b-8577-8859" type="max">
          <comment>Limit of the rulebook [ST-31]: Endless Tide needs Priority Level 3</comment>
        </constraint>
      </constraints>
    </categoryEntry>
    <categoryEntry id="5327-1cdc-9913-2bb8" name="Tactic" hidden="false">
      <constraints>
        <constraint field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" id="2e09-3918-7c6f-2612" type="max">
          <comment>Limit of the rulebook []: Too many: Tactic</comment>
        </constraint>
      </constraints>
    </categoryEntry>
    <categoryEntry id="0cf4-455c-ba8e-a077" name="Warrior Options" hidden="false"/>
    <categoryEntry id="9b42-8aca-c433-b542" name="Power Suit Lieutenant" hidden="false"/>
    <categoryEntry id="0122-5d33-af7a-5335" name="Power Suit NCO" hidden="false"/>
    <categoryEntry id="acc4-7c18-eb39-459a" name="Power Suit Squad" hidden="false"/>
    <categoryEntry id="5f35-d01c-a770-8064" name="SICON Military Intelligence Agent" hidden="false"/>
    <categoryEntry id="e7a8-b924-0d33-dea2" name="Skinny Advisor" hidden="false"/>
    <categoryEntry id="e8a6-1577-87f0-a64d" name="CHAS Unit" hidden="false"/>
    <categoryEntry id="352d-8d96-3657-3505" name="Skyhook Retrieval Boat" hidden="false"/>
    <categoryEntry id="c0e2-811c-bcbe-d09e" name="Viking Landing Boat" hidden="false"/>
    <categoryEntry id="6cda-6190-727a-28c4" name="Flamberge Missile" hidden="false"/>
    <categoryEntry id="5142-5839-d3c9-724e" name="Sarissa Missile" hidden="false"/>
    <categoryEntry id="75d5-22ba-f94b-bbbb" name="Slingshot Drop Boat" hidden="false"/>
    <categoryEntry id="8498-2d8c-5276-b6f8" name="Thunderbolt TAC Fighter" hidden="false"/>
    <categoryEntry id="091a-6af7-dd6a-2c4a" name="Reliant Emplacement" hidden="false"/>
    <categoryEntry id="4b71-9e9f-040d-e89e" name="Ammo Dump" hidden="false"/>
    <categoryEntry id="5368-7be8-54ff-7cae" name="Bunker" hidden="false"/>
    <categoryEntry id="2d91-53ee-d476-7716" name="Basic Units" hidden="false"/>
    <categoryEntry id="a189-e2b7-8975-2781" name="Command Assets" hidden="false"/>
    <categoryEntry id="8a56-2a5c-871c-4c10" name="Fleet Assets" hidden="false"/>
    <categoryEntry id="4781-bdc7-9740-3b63" name="Emplacement Assets" hidden="false">
      <modifiers>
        <modifier type="set" field="7bcd-d1bc-2a74-ab5d" value="0">
          <conditions>
            <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="instanceOf"/>
            <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="8859-4161-d612-8239" type="atLeast"/>
          </conditions>
        </modifier>
      </modifiers>
      <constraints>
        <constraint field="selections" scope="roster" value="-1" shared="true" includeChildSelections="true" id="7bcd-d1bc-2a74-ab5d" type="max">
          <comment>Limit of the rulebook [ST-15]: Emplacements are for an army that defends</comment>
        </constraint>
      </constraints>
    </categoryEntry>
    <categoryEntry id="8b12-f03b-1ea0-a21d" name="Marauder Lieutenant" hidden="false"/>
    <categoryEntry id="7ccc-3680-ebda-057d" name="Marauder NCO" hidden="false"/>
    <categoryEntry id="59f8-bf40-f1cc-f934" name="Marauder Squad" hidden="false"/>
    <categoryEntry id="94e9-60d5-d26e-3871" name="Warrior Bug Unit" hidden="false"/>
    <categoryEntry id="3b05-0808-5237-bc69" name="Blaster Bug Unit" hidden="false"/>
    <categoryEntry id="0b71-a541-8f83-d972" name="Blister Bug Unit" hidden="false"/>
    <categoryEntry id="a639-dac5-7f91-902e" name="Firefry Unit" hidden="false"/>
    <categoryEntry id="5f8b-877c-0095-a021" name="Hopper Bug Unit" hidden="false"/>
    <categoryEntry id="a002-185d-73dd-890c" name="Plasma Bug" hidden="false"/>
    <categoryEntry id="4e12-2c8a-888f-f4cc" name="Tanker Bug" hidden="false"/>
    <categoryEntry id="1ddd-5460-9305-3351" name="Brain Bug" hidden="false"/>
    <categoryEntry id="7105-1ba5-4407-b79e" name="Tunnelling Marker" hidden="false"/>
    <categoryEntry id="76f5-60bb-2962-e8e9" name="Tunnel Entrance" hidden="false"/>
    <categoryEntry id="1949-73d3-b16d-2d3f" name="Camouflaged Tunnel Entrance" hidden="false"/>
    <categoryEntry id="c396-4121-62ca-cb03" name="Nest Entrance" hidden="false"/>
    <categoryEntry id="2f1d-3400-2dee-2941" name="Bug Central" hidden="false"/>
    <categoryEntry id="3410-c3d0-771e-e9dc" name="Bugs" hidden="false"/>
    <categoryEntry id="c8b1-31e7-8bdf-e50b" name="Tunnel Assets" hidden="false"/>
    <categoryEntry id="d16d-6dac-259a-7173" name="Skinny Militia Unit" hidden="false"/>
    <categoryEntry id="6cdb-4444-597a-7917" name="Skinny Raider Unit" hidden="false"/>
    <categoryEntry id="3247-b0a4-5503-edaa" name="Skinny Officer" hidden="false"/>
    <categoryEntry id="467c-6bb9-7a9f-eee4" name="Skinny Units" hidden="false"/>
    <categoryEntry id="3436-0d33-0dd0-c3b9" name="Lieutenant" hidden="false"/>
    <categoryEntry id="24a8-3c53-4e9f-59d9" name="NCO" hidden="false"/>
    <categoryEntry id="c2b3-5c6e-3755-356f" name="Weapons" hidden="false"/>
    <categoryEntry id="d088-b200-adbb-6e4a" name="General Issue Equipment" hidden="false"/>
    <categoryEntry id="f383-e4ca-e2d9-c016" name="Marauder Suits" hidden="false"/>
    <categoryEntry id="2ff6-bd7c-b609-9331" name="Qualities" hidden="false"/>
    <categoryEntry id="2228-817b-5d0f-8026" name="Heroic Traits" hidden="false"/>
    <categoryEntry id="cdc5-ffdb-5ac5-58f0" name="Talents" hidden="false"/>
    <categoryEntry id="f471-a85e-2caa-0d79" name="Training" hidden="false"/>
    <categoryEntry id="3be4-c138-1448-c2b2" name="Whole-Squad Equipment" hidden="false"/>
    <categoryEntry id="4ee2-050e-f75e-2550" name="Skinny Weapons" hidden="false"/>
    <categoryEntry id="b3c9-8051-4b26-b5ed" name="Ranged Attacks" hidden="false"/>
    <categoryEntry id="5316-2a63-eaf0-e815" name="Enhancements" hidden="false"/>
    <categoryEntry id="ebf5-e28c-d540-a324" name="Assets or Heroic Traits" hidden="true">
      <comment>Only for conditions to count.</comment>
      <modifiers>
        <modifier type="set" field="ba28-a2b8-d1aa-2238" value="0">
          <conditions>
            <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="ba28-a2b8-d1aa-2238" value="0.5">
          <repeats>
            <repeat field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="1" shared="true" includeChildSelections="false" childId="any" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="atLeast"/>
            <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="ba28-a2b8-d1aa-2238" value="0.5">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="roster" value="1" shared="true" includeChildSelections="true" childId="any" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="limit::ef6f-4fc6-aba6-9f86" scope="roster" value="0" shared="true" includeChildSelections="false" childId="any" type="lessThan"/>
            <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="ba28-a2b8-d1aa-2238" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="roster" value="1" shared="true" includeChildSelections="true" childId="117b-a9df-54aa-f008" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="instanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <constraints>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="roster" value="-1" shared="true" includeChildSelections="true" id="ba28-a2b8-d1aa-2238" type="max">
          <comment>Limit of the rulebook [ST-13]: Assets cost at most half of the Force Value</comment>
        </constraint>
      </constraints>
    </categoryEntry>
    <categoryEntry id="57a8-3d05-7ff9-00f7" name="Sprites or Capsules or Chem Grenade or Marauder Suits" hidden="true">
      <comment>Only for conditions to count.</comment>
      <modifiers>
        <modifier type="set" field="9f85-69b3-5e72-7f62" value="0">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="7635-ca4b-7bdc-35ca" type="instanceOf"/>
            <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="5b1d-a933-6072-20ba" type="lessThan"/>
            <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="lessThan"/>
            <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="atLeast"/>
            <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="f39a-9dcd-69e9-e57b" type="lessThan"/>
          </conditions>
        </modifier>
      </modifiers>
      <constraints>
        <constraint field="selections" scope="force" value="-1" shared="true" includeChildSelections="true" id="9f85-69b3-5e72-7f62" type="max">
          <comment>Limit of the rulebook [ST-16]: Sprites, Drop Capsules, Chem Grenades and Marauder suits need support level 2</comment>
        </constraint>
      </constraints>
    </categoryEntry>
    <categoryEntry id="44fb-7971-c08b-fda8" name="Rapier AA Missile Launcher" hidden="true">
      <comment>Only for conditions to count.</comment>
      <modifiers>
        <modifier type="set" field="021d-f94b-7386-798f" value="1">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="7635-ca4b-7bdc-35ca" type="instanceOf"/>
            <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="5b1d-a933-6072-20ba" type="lessThan"/>
            <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="lessThan"/>
            <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="atLeast"/>
            <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="f39a-9dcd-69e9-e57b" type="lessThan"/>
          </conditions>
        </modifier>
      </modifiers>
      <constraints>
        <constraint field="selections" scope="force" value="-1" shared="true" includeChildSelections="true" id="021d-f94b-7386-798f" type="max">
          <comment>Limit of the rulebook [ST-17]: At support level 1 a platoon has one Rapier, besides those of its emplacements</comment>
        </constraint>
      </constraints>
    </categoryEntry>
    <categoryEntry id="6a6a-f98c-8e13-ae23" name="Rapier AA Missile Launcher" hidden="true">
      <comment>Only for conditions to count.</comment>
      <modifiers>
        <modifier type="set" field="498f-05ae-6dc5-1b4d" value="0">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="5f72-29ff-e848-0540" type="instanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <constraints>
        <constraint field="selections" scope="force" value="-1" shared="true" includeChildSelections="true" id="498f-05ae-6dc5-1b4d" type="max">
          <comment>Limit of the rulebook [ST-6]: Only a Power Suit Platoon may put a Rapier on an M9</comment>
        </constraint>
      </constraints>
    </categoryEntry>
    <categoryEntry id="82f1-ab21-0c72-c3b3" name="Atomic Pee-Wee Munition" hidden="true">
      <comment>Only for conditions to count.</comment>
      <modifiers>
        <modifier type="set" field="8492-6622-331b-60b1" value="0">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="7635-ca4b-7bdc-35ca" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="increment" field="8492-6622-331b-60b1" value="1">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="7635-ca4b-7bdc-35ca" type="instanceOf"/>
          </conditions>
          <conditionGroups>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="5b1d-a933-6072-20ba" type="atLeast"/>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="atLeast"/>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="lessThan"/>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="f39a-9dcd-69e9-e57b" type="atLeast"/>
              </conditions>
            </conditionGroup>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="5b1d-a933-6072-20ba" type="lessThan"/>
              </conditions>
              <conditionGroups>
                <conditionGroup type="and">
                  <conditions>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="lessThan"/>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="atLeast"/>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="f39a-9dcd-69e9-e57b" type="lessThan"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </conditionGroup>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="5b1d-a933-6072-20ba" type="atLeast"/>
              </conditions>
              <conditionGroups>
                <conditionGroup type="and">
                  <conditions>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="lessThan"/>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </conditionGroup>
          </conditionGroups>
        </modifier>
        <modifier type="increment" field="8492-6622-331b-60b1" value="3">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="7635-ca4b-7bdc-35ca" type="instanceOf"/>
          </conditions>
          <conditionGroups>
            <conditionGroup type="or">
              <conditionGroups>
                <conditionGroup type="and">
                  <conditions>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="5b1d-a933-6072-20ba" type="atLeast"/>
                  </conditions>
                  <conditionGroups>
                    <conditionGroup type="or">
                      <conditions>
                        <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="atLeast"/>
                        <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="lessThan"/>
                        <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="f39a-9dcd-69e9-e57b" type="atLeast"/>
                      </conditions>
                    </conditionGroup>
                  </conditionGroups>
                </conditionGroup>
                <conditionGroup type="and">
                  <conditions>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="5b1d-a933-6072-20ba" type="lessThan"/>
                  </conditions>
                  <conditionGroups>
                    <conditionGroup type="or">
                      <conditions>
                        <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="atLeast"/>
                        <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="lessThan"/>
                      </conditions>
                    </conditionGroup>
                  </conditionGroups>
                </conditionGroup>
              </conditionGroups>
            </conditionGroup>
          </conditionGroups>
        </modifier>
      </modifiers>
      <constraints>
        <constraint field="selections" scope="force" value="-1" shared="true" includeChildSelections="true" id="8492-6622-331b-60b1" type="max">
          <comment>Limit of the rulebook [ST-19]: No more models of a platoon carry a Pee-Wee than its support table allows</comment>
        </constraint>
      </constraints>
    </categoryEntry>
    <categoryEntry id="7865-18ad-01ff-8013" name="Atomic Pee-Wee Munition" hidden="true">
      <comment>Only for conditions to count.</comment>
      <modifiers>
        <modifier type="set" field="7599-ea33-632c-05f0" value="1">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="5f72-29ff-e848-0540" type="instanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <constraints>
        <constraint field="selections" scope="force" value="-1" shared="true" includeChildSelections="true" id="7599-ea33-632c-05f0" type="max">
          <comment>Limit of the rulebook [ST-19]: No more models of a platoon carry a Pee-Wee than its support table allows</comment>
        </constraint>
      </constraints>
    </categoryEntry>
    <categoryEntry id="2723-e513-43c7-3e1f" name="Atomic Protocols" hidden="true">
      <comment>Only for conditions to count.</comment>
      <modifiers>
        <modifier type="set" field="4f25-9bc5-5e67-7ff9" value="1">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="7635-ca4b-7bdc-35ca" type="instanceOf"/>
            <condition field="selections" scope="force" value="1" shared="true" includeChildSelections="true" childId="82f1-ab21-0c72-c3b3" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="set" field="8ae7-a8c6-45d7-b671" value="1">
          <conditions>
            <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="instanceOf"/>
            <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="8429-c6fc-54d6-b6e4" type="atLeast"/>
          </conditions>
        </modifier>
      </modifiers>
      <constraints>
        <constraint field="selections" scope="force" value="0" shared="true" includeChildSelections="true" id="4f25-9bc5-5e67-7ff9" type="min">
          <comment>Limit of the rulebook [ST-20]: Carrying a Pee-Wee takes Atomic Protocols in the same platoon</comment>
        </constraint>
        <constraint field="selections" scope="roster" value="0" shared="true" includeChildSelections="true" id="8ae7-a8c6-45d7-b671" type="min">
          <comment>Limit of the rulebook [ST-21]: An atomic payload or warhead needs Atomic Protocols in the army</comment>
        </constraint>
      </constraints>
    </categoryEntry>
    <categoryEntry id="5d15-2895-840d-0f96" name="Atomic Protocols" hidden="true">
      <comment>Only for conditions to count.</comment>
      <modifiers>
        <modifier type="set" field="42cc-aa30-8c7f-7172" value="1">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="5f72-29ff-e848-0540" type="instanceOf"/>
            <condition field="selections" scope="force" value="1" shared="true" includeChildSelections="true" childId="7865-18ad-01ff-8013" type="atLeast"/>
          </conditions>
        </modifier>
      </modifiers>
      <constraints>
        <constraint field="selections" scope="force" value="0" shared="true" includeChildSelections="true" id="42cc-aa30-8c7f-7172" type="min">
          <comment>Limit of the rulebook [ST-20]: Carrying a Pee-Wee takes Atomic Protocols in the same platoon</comment>
        </constraint>
      </constraints>
    </categoryEntry>
    <categoryEntry id="f945-f578-1594-03b3" name="Corporal or Cap Trooper with Heroic Traits" hidden="true">
      <comment>Only for conditions to count.</comment>
      <modifiers>
        <modifier type="set" field="d16d-d3ed-141c-1cf1" value="0">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="7635-ca4b-7bdc-35ca" type="instanceOf"/>
          </conditions>
          <conditionGroups>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="5b1d-a933-6072-20ba" type="lessThan"/>
              </conditions>
              <conditionGroups>
                <conditionGroup type="and">
                  <conditions>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="lessThan"/>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="atLeast"/>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="f39a-9dcd-69e9-e57b" type="lessThan"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </conditionGroup>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="5b1d-a933-6072-20ba" type="atLeast"/>
              </conditions>
              <conditionGroups>
                <conditionGroup type="and">
                  <conditions>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="lessThan"/>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </conditionGroup>
          </conditionGroups>
        </modifier>
        <modifier type="increment" field="d16d-d3ed-141c-1cf1" value="1">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="7635-ca4b-7bdc-35ca" type="instanceOf"/>
          </conditions>
          <conditionGroups>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="5b1d-a933-6072-20ba" type="atLeast"/>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="atLeast"/>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="lessThan"/>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="f39a-9dcd-69e9-e57b" type="atLeast"/>
              </conditions>
            </conditionGroup>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="5b1d-a933-6072-20ba" type="lessThan"/>
              </conditions>
              <conditionGroups>
                <conditionGroup type="and">
                  <conditions>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="lessThan"/>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="atLeast"/>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="f39a-9dcd-69e9-e57b" type="lessThan"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </conditionGroup>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="5b1d-a933-6072-20ba" type="atLeast"/>
              </conditions>
              <conditionGroups>
                <conditionGroup type="and">
                  <conditions>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="lessThan"/>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </conditionGroup>
          </conditionGroups>
        </modifier>
      </modifiers>
      <constraints>
        <constraint field="selections" scope="force" value="-1" shared="true" includeChildSelections="true" id="d16d-d3ed-141c-1cf1" type="max">
          <comment>Limit of the rulebook [ST-25]: Traits are for one Corporal or Cap Trooper of a platoon at support level 2, and of a squad at 3 or in Marauders</comment>
        </constraint>
      </constraints>
    </categoryEntry>
    <categoryEntry id="0688-b3e3-6f7a-31a5" name="Priority Level 2 or Priority Level 3" hidden="true">
      <comment>Only for conditions to count.</comment>
      <modifiers>
        <modifier type="set" field="1827-cb7a-531f-4d2d" value="0">
          <conditions>
            <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="a456-480e-352d-3a26" type="instanceOf"/>
          </conditions>
        </modifier>
      </modifiers>
      <constraints>
        <constraint field="selections" scope="roster" value="-1" shared="true" includeChildSelections="true" id="1827-cb7a-531f-4d2d" type="max">
          <comment>Limit of the rulebook [ST-32]: Skinnies are always at Priority Level 1</comment>
        </constraint>
      </constraints>
    </categoryEntry>
    <categoryEntry id="361b-fb3d-e743-59ac" name="Breaks rule ST-4: Arachnids and Skinnies field a single force" hidden="false"/>
    <categoryEntry id="3da5-8dc7-0cc4-9115" name="Breaks rule ST-8: An army has a platoon, and more than one only at one for each 1,000 points of Force Value" hidden="false"/>
    <categoryEntry id="796c-18fb-c79d-92b3" name="Not allowed: forces of different factions" hidden="false"/>
    <categoryEntry id="4da4-acdf-b6e8-d792" name="Officers" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="9919-096e-e662-ce9d" name="model" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="f39a-9dcd-69e9-e57b" name="SICON Military Intelligence" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="5cd0-9514-829f-e1a0" name="Officers" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="f9e3-f9b7-323d-47b2" name="in place of Underslung Grenade Launcher" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="dad0-4ffc-4c68-f3b4" name="unit" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="90b4-e3b3-3c0e-f9fe" name="model without Marauder Suits" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="c197-19d3-782b-a019" name="model with Marauder Suits" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="6b9e-837c-e320-e581" name="Marauder Suits or Special Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="cd19-6c49-a455-6853" name="Marauder Suits or Special Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="ccee-e522-5385-9649" name="Marauder Suits or Special Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="3392-9dda-7abb-67fd" name="model without Marauder Suits or Special Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="f806-b75d-cac8-7eef" name="model" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="cd81-0723-6fb1-b68d" name="model without Marauder Suits" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="28e4-4bd7-71ea-611d" name="model with Marauder Suits" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="c1da-2533-37fb-5bc0" name="Special Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="a69b-0939-e1a9-40ee" name="Special Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="94ef-2e24-d3a2-5a44" name="Special Weapon" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="4d53-f0ba-acb8-4b06" name="20 points" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="520f-e896-3966-fc6d" name="40 points" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="8aa2-81e1-22ed-c176" name="50 points" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="d952-b928-c756-4f2e" name="Corporal or Cap Trooper" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="117b-a9df-54aa-f008" name="selections" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="8859-4161-d612-8239" name="Attack or Probe" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="0380-85bb-adcf-e83f" name="SICON Military Intelligence Agent or Lieutenant" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="8429-c6fc-54d6-b6e4" name="Atomic or Warhead" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
    <categoryEntry id="afc1-d4fb-9187-b194" name="Corporal or Cap Trooper with Heroic Traits" hidden="true">
      <comment>Only for conditions to count.</comment>
    </categoryEntry>
  </categoryEntries>
  <forceEntries>
    <forceEntry id="43ca-47e6-7549-af70" name="(No force)" hidden="true">
      <constraints>
        <constraint field="forces" scope="roster" value="0" shared="true" includeChildSelections="true" id="5f88-5650-75cd-7f49" type="max"/>
      </constraints>
      <categoryLinks>
        <categoryLink id="009d-c304-ebe1-e922" name="Priority Level" hidden="false" targetId="376d-f91f-902c-ac65" primary="false"/>
        <categoryLink id="a928-1313-6afc-70ff" name="Tactic" hidden="false" targetId="5327-1cdc-9913-2bb8" primary="false"/>
        <categoryLink id="9213-0478-8ec6-6581" name="Warrior Options" hidden="false" targetId="0cf4-455c-ba8e-a077" primary="false"/>
      </categoryLinks>
    </forceEntry>
  </forceEntries>
  <entryLinks>
    <entryLink id="827d-8491-5aa3-1a4f" name="Priority Level 1" hidden="false" collective="false" import="true" targetId="aba7-5612-bed8-b0ba" type="selectionEntry"/>
    <entryLink id="3304-0298-0e4d-637f" name="Priority Level 2" hidden="false" collective="false" import="true" targetId="5b1d-a933-6072-20ba" type="selectionEntry">
      <categoryLinks>
        <categoryLink id="fcdf-b358-66c9-a203" name="Priority Level 2 or Priority Level 3" hidden="false" targetId="0688-b3e3-6f7a-31a5" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="c8d3-b768-1b79-edf7" name="Priority Level 3" hidden="false" collective="false" import="true" targetId="4f0a-0a32-1151-e87b" type="selectionEntry">
      <categoryLinks>
        <categoryLink id="7809-4371-7cb2-4ab9" name="Priority Level 2 or Priority Level 3" hidden="false" targetId="0688-b3e3-6f7a-31a5" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="4d22-1bbe-acd4-7258" name="Attack" hidden="false" collective="false" import="true" targetId="d0f7-a205-65dc-74bb" type="selectionEntry">
      <categoryLinks>
        <categoryLink id="f68c-09e3-adad-a644" name="Attack or Probe" hidden="false" targetId="8859-4161-d612-8239" primary="false"/>
      </categoryLinks>
    </entryLink>
    <entryLink id="ec5f-d45b-cbb7-dcc7" name="Defend" hidden="false" collective="false" import="true" targetId="85cd-39f5-c871-505a" type="selectionEntry"/>
    <entryLink id="de4e-3da5-14f7-e534" name="Probe" hidden="false" collective="false" import="true" targetId="d957-ec88-0e79-70f0" type="selectionEntry">
      <categoryLinks>
        <categoryLink id="a9bd-1533-e165-db4d" name="Attack or Probe" hidden="false" targetId="8859-4161-d612-8239" primary="false"/>
      </categoryLinks>
    </entryLink>
  </entryLinks>
  <sharedSelectionEntries>
    <selectionEntry id="ceb7-3ccd-bdbb-78c8" name="Power Suit Lieutenant" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="4a0d-7470-d31c-8e92" name="Power Suit Lieutenant" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <modifiers>
            <modifier type="set" field="c34d-a6c5-a681-0082" value="3">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="c34d-a6c5-a681-0082" value="3">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="5&quot;">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="5&quot;">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="6&quot;">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="ae72-a6e8-c2f8-8fdf" value="2xD10">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="ae72-a6e8-c2f8-8fdf" value="D6">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="ae72-a6e8-c2f8-8fdf" value="2xD10+1">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="ae72-a6e8-c2f8-8fdf" value="D6+1">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="7+">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="6+">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="5+">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="8+">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="7+">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="304c-af81-0f1a-59b2" value="3+">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="304c-af81-0f1a-59b2" value="3+">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="10+">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="9+">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="8+">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="11+">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="10+">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/8&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/10&quot;">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/12&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/12&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/13&quot;">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/18&quot;">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/8&quot;, Piercing/1, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/8&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/9&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/14&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/10&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/10&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/11&quot;">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/16&quot;">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/12&quot;, Climb/6&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/13&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/18&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/13&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/18&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/19&quot;">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/8&quot;, Piercing/1, Climb/6&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/9&quot;, Piercing/1, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/14&quot;, Piercing/1, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/9&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/14&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/15&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/10&quot;, Climb/6&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/11&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/16&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/11&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/16&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/17&quot;">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/13&quot;, Climb/7&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/18&quot;, Climb/6&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/19&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/19&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/9&quot;, Piercing/1, Climb/7&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/14&quot;, Piercing/1, Climb/6&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/15&quot;, Piercing/1, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/15&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/11&quot;, Climb/7&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/16&quot;, Climb/6&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/17&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/17&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/19&quot;, Climb/7&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/15&quot;, Piercing/1, Climb/7&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/17&quot;, Climb/7&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">1</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">4&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">D6+1</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">4+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">4+/6+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">7+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Independent, Jump/12&quot;</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="7737-2adc-dd98-090c" name="Promote" hidden="false" targetId="0ab0-b0b2-c97e-f259" type="rule"/>
        <infoLink id="e204-0c40-9043-ed99" name="Retrieval Point" hidden="false" targetId="d3ad-f401-d969-f497" type="rule"/>
        <infoLink id="4de1-ebc6-9c17-932b" name="Independent" hidden="false" targetId="1321-e160-a684-fd1f" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="lessThan"/>
              </conditions>
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                    <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="2337-2e3e-e984-76bc" name="Jump/x" hidden="false" targetId="356c-1675-a9ae-2b21" type="rule"/>
        <infoLink id="9aa1-0339-1f39-c919" name="Hits/x" hidden="false" targetId="742d-f11b-d025-c636" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="lessThan"/>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="6ba3-bba0-9401-dc69" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                  </conditions>
                  <conditionGroups>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="lessThan"/>
                      </conditions>
                      <conditionGroups>
                        <conditionGroup type="or">
                          <conditions>
                            <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="lessThan"/>
                            <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                          </conditions>
                        </conditionGroup>
                      </conditionGroups>
                    </conditionGroup>
                  </conditionGroups>
                </conditionGroup>
              </conditionGroups>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="7d63-2507-19a6-de54" name="Climb/x" hidden="false" targetId="6bbc-ef8e-6888-8e3e" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="840e-2920-f717-8566" name="Parry" hidden="false" targetId="41f7-b250-a7f9-31ee" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="566b-85e9-7a24-35e3" name="Basic Units" hidden="false" targetId="2d91-53ee-d476-7716" primary="true"/>
        <categoryLink id="17f9-7eaf-45e3-e2a4" name="Lieutenant" hidden="false" targetId="3436-0d33-0dd0-c3b9" primary="false"/>
        <categoryLink id="14d1-3915-88c3-dc9a" name="Power Suit Lieutenant" hidden="false" targetId="9b42-8aca-c433-b542" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="b945-6017-ceaa-41d0" name="Morita Assault Rifle" hidden="false" collective="false" import="true" targetId="e47f-333a-6f3f-09fc" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="876f-b41c-d7f8-70da" value="0">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6d9a-aab5-96f0-b137" value="0">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="876f-b41c-d7f8-70da" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="6d9a-aab5-96f0-b137" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="cd2e-4869-63ef-928a" name="Underslung Grenade Launcher" hidden="false" collective="false" import="true" targetId="613f-5ce9-7219-dda0" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="f08f-1307-bd2e-44ba" value="0">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f9e3-f9b7-323d-47b2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="47e6-bb74-827e-786a" value="0">
              <conditions>
                <condition field="selections" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="false" childId="f9e3-f9b7-323d-47b2" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="f08f-1307-bd2e-44ba" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="47e6-bb74-827e-786a" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="9b52-93ba-378e-3483" name="Lizard Line" hidden="false" collective="false" import="true" targetId="1792-f2e8-8463-e5ee" type="selectionEntryGroup"/>
        <entryLink id="2f3f-181c-e6fa-cab1" name="WASP Pack" hidden="false" collective="false" import="true" targetId="67bf-78b0-bb62-1b82" type="selectionEntryGroup"/>
        <entryLink id="ad66-89bf-5363-b9f8" name="Shock Stick" hidden="false" collective="false" import="true" targetId="38c8-521d-b4ac-cb19" type="selectionEntryGroup"/>
        <entryLink id="8e3d-d640-f647-4b31" name="Frag Grenade" hidden="false" collective="false" import="true" targetId="f9a0-a7cd-e919-b877" type="selectionEntryGroup"/>
        <entryLink id="8c58-b0f7-09c5-b2d7" name="Plasma Munition" hidden="false" collective="false" import="true" targetId="0c73-ac3e-c2c5-676d" type="selectionEntryGroup"/>
        <entryLink id="78e1-e1b6-c488-dad7" name="Trench Sweeper Laser" hidden="false" collective="false" import="true" targetId="e837-7ff2-4b51-9101" type="selectionEntryGroup"/>
        <entryLink id="9556-e94b-9678-7d4c" name="Chem Grenade" hidden="false" collective="false" import="true" targetId="2eab-8622-c225-2a5a" type="selectionEntryGroup"/>
        <entryLink id="a352-7398-c30d-4512" name="Sprite Reconnaissance Skimmer" hidden="false" collective="false" import="true" targetId="8c2c-3944-08a3-7d0a" type="selectionEntryGroup"/>
        <entryLink id="b66e-9f26-5069-e5ca" name="Drop Capsule" hidden="false" collective="false" import="true" targetId="dd3a-e37c-3dd9-4b8e" type="selectionEntryGroup"/>
        <entryLink id="79cf-cf20-80f8-e065" name="Marauder Suits" hidden="false" collective="false" import="true" targetId="9caf-1e65-1860-d8a5" type="selectionEntryGroup"/>
        <entryLink id="ea26-b684-2548-1115" name="Atomic Pee-Wee Munition" hidden="false" collective="false" import="true" targetId="8186-3ce6-4ac5-acba" type="selectionEntryGroup"/>
        <entryLink id="7d5d-7511-dcb0-58e3" name="Qualities" hidden="false" collective="false" import="true" targetId="711b-8181-b8b0-f9d4" type="selectionEntryGroup"/>
        <entryLink id="2c0f-da14-d9d6-629e" name="Talents" hidden="false" collective="false" import="true" targetId="233e-99e5-5325-0ac1" type="selectionEntryGroup"/>
        <entryLink id="748f-dbf6-405f-ea07" name="Training" hidden="false" collective="false" import="true" targetId="4499-6ec2-ddf4-2661" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="ccaa-db83-bdec-8df0" name="Power Suit NCO" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="aabe-19a2-572a-c261" name="Power Suit NCO" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <modifiers>
            <modifier type="set" field="c34d-a6c5-a681-0082" value="3">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="c34d-a6c5-a681-0082" value="3">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="5&quot;">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="5&quot;">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="6&quot;">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="ae72-a6e8-c2f8-8fdf" value="2xD10">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="ae72-a6e8-c2f8-8fdf" value="D6">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="7+">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="6+">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="5+">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="8+">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="7+">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="304c-af81-0f1a-59b2" value="3+">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="304c-af81-0f1a-59b2" value="3+">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="10+">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="9+">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="8+">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="11+">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="10+">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/8&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/10&quot;">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/12&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/12&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/13&quot;">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/18&quot;">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/8&quot;, Piercing/1, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/8&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/9&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/14&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/10&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/10&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/11&quot;">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/16&quot;">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/12&quot;, Climb/6&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/13&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/18&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/13&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/18&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/19&quot;">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/8&quot;, Piercing/1, Climb/6&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/9&quot;, Piercing/1, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/14&quot;, Piercing/1, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/9&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/14&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/15&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/10&quot;, Climb/6&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/11&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/16&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/11&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/16&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/17&quot;">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/13&quot;, Climb/7&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/18&quot;, Climb/6&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/19&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/19&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/9&quot;, Piercing/1, Climb/7&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/14&quot;, Piercing/1, Climb/6&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/15&quot;, Piercing/1, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/15&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/11&quot;, Climb/7&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/16&quot;, Climb/6&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/17&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/17&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, Jump/19&quot;, Climb/7&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/15&quot;, Piercing/1, Climb/7&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/17&quot;, Climb/7&quot;, Parry">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="eee2-d22c-3c4e-d895" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">1</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">4&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">D6</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">4+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">4+/6+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">7+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Independent, Jump/12&quot;</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="ad7c-e5d9-d5a8-f194" name="Independent" hidden="false" targetId="1321-e160-a684-fd1f" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="lessThan"/>
              </conditions>
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                    <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="510c-93af-5a60-8fc5" name="Jump/x" hidden="false" targetId="356c-1675-a9ae-2b21" type="rule"/>
        <infoLink id="cd79-b3d5-d89c-0e5c" name="Hits/x" hidden="false" targetId="742d-f11b-d025-c636" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="lessThan"/>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="da9d-1a53-1496-b41b" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                  </conditions>
                  <conditionGroups>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="lessThan"/>
                      </conditions>
                      <conditionGroups>
                        <conditionGroup type="or">
                          <conditions>
                            <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="lessThan"/>
                            <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                          </conditions>
                        </conditionGroup>
                      </conditionGroups>
                    </conditionGroup>
                  </conditionGroups>
                </conditionGroup>
              </conditionGroups>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="d4bd-ebd5-6a76-6fd7" name="Climb/x" hidden="false" targetId="6bbc-ef8e-6888-8e3e" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="f652-00ca-e0f2-f7ac" name="Parry" hidden="false" targetId="41f7-b250-a7f9-31ee" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="8620-ec9a-a94d-2c71" name="Basic Units" hidden="false" targetId="2d91-53ee-d476-7716" primary="true"/>
        <categoryLink id="1bb7-b551-ae83-b630" name="NCO" hidden="false" targetId="24a8-3c53-4e9f-59d9" primary="false"/>
        <categoryLink id="01c8-7c91-e028-3445" name="Power Suit NCO" hidden="false" targetId="0122-5d33-af7a-5335" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="8ccb-edb5-9ba3-921c" name="Morita Assault Rifle" hidden="false" collective="false" import="true" targetId="e47f-333a-6f3f-09fc" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="9805-7661-8f7a-3730" value="0">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="adee-0910-11ff-7d97" value="0">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="9805-7661-8f7a-3730" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="adee-0910-11ff-7d97" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="398b-ab24-32a1-e315" name="Underslung Grenade Launcher" hidden="false" collective="false" import="true" targetId="613f-5ce9-7219-dda0" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="c4cb-d9b8-948b-1f38" value="0">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f9e3-f9b7-323d-47b2" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="4536-0363-db6d-d6f6" value="0">
              <conditions>
                <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f9e3-f9b7-323d-47b2" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="c4cb-d9b8-948b-1f38" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="4536-0363-db6d-d6f6" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="1806-a83b-1da9-0b94" name="Lizard Line" hidden="false" collective="false" import="true" targetId="1792-f2e8-8463-e5ee" type="selectionEntryGroup"/>
        <entryLink id="fcab-3532-b1ba-5252" name="WASP Pack" hidden="false" collective="false" import="true" targetId="67bf-78b0-bb62-1b82" type="selectionEntryGroup"/>
        <entryLink id="00c4-8325-9e6f-ff14" name="Shock Stick" hidden="false" collective="false" import="true" targetId="38c8-521d-b4ac-cb19" type="selectionEntryGroup"/>
        <entryLink id="20f7-8e99-b348-9159" name="Frag Grenade" hidden="false" collective="false" import="true" targetId="f9a0-a7cd-e919-b877" type="selectionEntryGroup"/>
        <entryLink id="4ea0-e020-4d87-cf94" name="Plasma Munition" hidden="false" collective="false" import="true" targetId="0c73-ac3e-c2c5-676d" type="selectionEntryGroup"/>
        <entryLink id="2c95-bc9a-c8a1-bb5e" name="Trench Sweeper Laser" hidden="false" collective="false" import="true" targetId="e837-7ff2-4b51-9101" type="selectionEntryGroup"/>
        <entryLink id="4679-b508-1d21-249c" name="Chem Grenade" hidden="false" collective="false" import="true" targetId="2eab-8622-c225-2a5a" type="selectionEntryGroup"/>
        <entryLink id="7fa2-e864-3c6f-5429" name="Sprite Reconnaissance Skimmer" hidden="false" collective="false" import="true" targetId="8c2c-3944-08a3-7d0a" type="selectionEntryGroup"/>
        <entryLink id="3365-4873-7252-484e" name="Drop Capsule" hidden="false" collective="false" import="true" targetId="dd3a-e37c-3dd9-4b8e" type="selectionEntryGroup"/>
        <entryLink id="b04b-a6a9-c62d-f211" name="Marauder Suits" hidden="false" collective="false" import="true" targetId="9caf-1e65-1860-d8a5" type="selectionEntryGroup"/>
        <entryLink id="7e58-ffdc-dc8b-3dfb" name="Atomic Pee-Wee Munition" hidden="false" collective="false" import="true" targetId="8186-3ce6-4ac5-acba" type="selectionEntryGroup"/>
        <entryLink id="d071-13e9-4c5e-5362" name="Qualities" hidden="false" collective="false" import="true" targetId="711b-8181-b8b0-f9d4" type="selectionEntryGroup"/>
        <entryLink id="a6c4-ba11-6dcb-9876" name="Talents" hidden="false" collective="false" import="true" targetId="233e-99e5-5325-0ac1" type="selectionEntryGroup"/>
        <entryLink id="db8d-aa82-6c4a-ab5c" name="Training" hidden="false" collective="false" import="true" targetId="4499-6ec2-ddf4-2661" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="ef7d-df85-f615-6a7a" name="Power Suit Squad" hidden="false" collective="false" import="true" type="unit">
      <categoryLinks>
        <categoryLink id="e637-bf62-e927-4635" name="Basic Units" hidden="false" targetId="2d91-53ee-d476-7716" primary="true"/>
        <categoryLink id="0c56-e73e-41dc-9cd9" name="Power Suit Squad" hidden="false" targetId="acc4-7c18-eb39-459a" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="5869-c709-2084-2a0e" name="Models" hidden="false" collective="false" import="true" defaultSelectionEntryId="none">
          <constraints>
            <constraint field="selections" scope="parent" value="5" shared="true" includeChildSelections="false" id="a168-eb59-0d13-2c73" type="min"/>
            <constraint field="selections" scope="parent" value="8" shared="true" includeChildSelections="false" id="464d-51eb-4056-ca3e" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="0030-82b5-4296-4a1f" name="Sergeant" hidden="false" collective="false" import="true" targetId="4ea6-1a28-de2e-6f3d" type="selectionEntry">
              <modifiers>
                <modifier type="add" field="category" value="90b4-e3b3-3c0e-f9fe">
                  <conditions>
                    <condition field="selections" scope="0030-82b5-4296-4a1f" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                  </conditions>
                </modifier>
                <modifier type="add" field="category" value="c197-19d3-782b-a019">
                  <conditions>
                    <condition field="selections" scope="0030-82b5-4296-4a1f" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
                  </conditions>
                </modifier>
                <modifier type="add" field="category" value="3392-9dda-7abb-67fd">
                  <conditions>
                    <condition field="selections" scope="0030-82b5-4296-4a1f" value="1" shared="true" includeChildSelections="false" childId="6b9e-837c-e320-e581" type="lessThan"/>
                  </conditions>
                </modifier>
              </modifiers>
              <constraints>
                <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="3483-84ff-e81e-3aa9" type="min"/>
                <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="d775-d5cc-2de5-7197" type="max"/>
              </constraints>
              <categoryLinks>
                <categoryLink id="c235-5789-947c-762e" name="model" hidden="false" targetId="9919-096e-e662-ce9d" primary="false"/>
                <categoryLink id="17b1-0112-6cb4-c8d8" name="model" hidden="false" targetId="f806-b75d-cac8-7eef" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="100"/>
              </costs>
            </entryLink>
            <entryLink id="8197-992e-4acc-a7a6" name="Corporal" hidden="false" collective="false" import="true" targetId="0dcf-3ee8-23a7-abcd" type="selectionEntry">
              <modifiers>
                <modifier type="add" field="category" value="90b4-e3b3-3c0e-f9fe">
                  <conditions>
                    <condition field="selections" scope="8197-992e-4acc-a7a6" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                  </conditions>
                </modifier>
                <modifier type="add" field="category" value="c197-19d3-782b-a019">
                  <conditions>
                    <condition field="selections" scope="8197-992e-4acc-a7a6" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
                  </conditions>
                </modifier>
                <modifier type="add" field="category" value="3392-9dda-7abb-67fd">
                  <conditions>
                    <condition field="selections" scope="8197-992e-4acc-a7a6" value="1" shared="true" includeChildSelections="false" childId="cd19-6c49-a455-6853" type="lessThan"/>
                  </conditions>
                </modifier>
                <modifier type="add" field="category" value="f945-f578-1594-03b3">
                  <conditions>
                    <condition field="selections" scope="8197-992e-4acc-a7a6" value="1" shared="true" includeChildSelections="false" childId="2228-817b-5d0f-8026" type="atLeast"/>
                  </conditions>
                </modifier>
              </modifiers>
              <constraints>
                <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="8480-45c2-6e1c-0c4f" type="max"/>
              </constraints>
              <categoryLinks>
                <categoryLink id="16d6-a506-dc82-f12e" name="model" hidden="false" targetId="9919-096e-e662-ce9d" primary="false"/>
                <categoryLink id="dcc0-4f62-00a1-1068" name="model" hidden="false" targetId="f806-b75d-cac8-7eef" primary="false"/>
                <categoryLink id="efb3-9a45-136d-16e4" name="Corporal or Cap Trooper" hidden="false" targetId="d952-b928-c756-4f2e" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="80"/>
              </costs>
            </entryLink>
            <entryLink id="4341-a205-4a65-d3ce" name="Cap Trooper" hidden="false" collective="false" import="true" targetId="7435-8e8f-a092-703d" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="08fc-3b3a-ce9b-d755" value="3"/>
                <modifier type="add" field="category" value="90b4-e3b3-3c0e-f9fe">
                  <conditions>
                    <condition field="selections" scope="4341-a205-4a65-d3ce" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                  </conditions>
                </modifier>
                <modifier type="add" field="category" value="c197-19d3-782b-a019">
                  <conditions>
                    <condition field="selections" scope="4341-a205-4a65-d3ce" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
                  </conditions>
                </modifier>
                <modifier type="add" field="category" value="3392-9dda-7abb-67fd">
                  <conditions>
                    <condition field="selections" scope="4341-a205-4a65-d3ce" value="1" shared="true" includeChildSelections="false" childId="ccee-e522-5385-9649" type="lessThan"/>
                  </conditions>
                </modifier>
                <modifier type="add" field="category" value="f945-f578-1594-03b3">
                  <conditions>
                    <condition field="selections" scope="4341-a205-4a65-d3ce" value="1" shared="true" includeChildSelections="false" childId="2228-817b-5d0f-8026" type="atLeast"/>
                  </conditions>
                </modifier>
              </modifiers>
              <constraints>
                <constraint field="selections" scope="parent" value="4" shared="false" includeChildSelections="false" id="08fc-3b3a-ce9b-d755" type="min"/>
                <constraint field="selections" scope="parent" value="7" shared="false" includeChildSelections="false" id="4446-d8d3-e054-6815" type="max"/>
              </constraints>
              <categoryLinks>
                <categoryLink id="b321-28e2-6ecf-3495" name="model" hidden="false" targetId="9919-096e-e662-ce9d" primary="false"/>
                <categoryLink id="4570-2972-178f-46b8" name="model" hidden="false" targetId="f806-b75d-cac8-7eef" primary="false"/>
                <categoryLink id="7704-7f25-a41f-bf05" name="Corporal or Cap Trooper" hidden="false" targetId="d952-b928-c756-4f2e" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="30"/>
              </costs>
            </entryLink>
          </entryLinks>
        </selectionEntryGroup>
        <selectionEntryGroup id="9a7a-af9a-b795-c1f5" name="Breaks rule ST-25: Traits are for one Corporal or Cap Trooper of a platoon at support level 2, and of a squad at 3 or in Marauders" hidden="true" collective="false" import="true">
          <modifiers>
            <modifier type="set" field="hidden" value="false">
              <conditions>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="2" shared="true" includeChildSelections="false" childId="f945-f578-1594-03b3" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="1c07-d8bb-3ea9-5f2e" value="1"/>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" id="1c07-d8bb-3ea9-5f2e" type="min">
              <comment>Notice of the rulebook [ST-25]: Traits are for one Corporal or Cap Trooper of a platoon at support level 2, and of a squad at 3 or in Marauders</comment>
            </constraint>
          </constraints>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="ef9b-6162-d825-5759" name="Lizard Lines" hidden="false" collective="false" import="true" targetId="7a59-0ef6-0d38-71cc" type="selectionEntry">
          <modifiers>
            <modifier type="increment" field="ef6f-4fc6-aba6-9f86" value="5">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="90b4-e3b3-3c0e-f9fe" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="ef6f-4fc6-aba6-9f86" value="10">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c197-19d3-782b-a019" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="da9b-0a8f-3698-64bb" type="max"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="0"/>
          </costs>
        </entryLink>
        <entryLink id="13cd-2f5a-6286-533f" name="WASP Packs" hidden="false" collective="false" import="true" targetId="c107-9941-6203-6ca7" type="selectionEntry">
          <modifiers>
            <modifier type="increment" field="ef6f-4fc6-aba6-9f86" value="10">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="90b4-e3b3-3c0e-f9fe" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="b53d-f2d0-9f19-7662" type="max"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="0"/>
          </costs>
        </entryLink>
        <entryLink id="1bb7-486a-d3f0-dbfc" name="Shock Sticks" hidden="false" collective="false" import="true" targetId="2465-cb13-30fa-9a36" type="selectionEntry">
          <modifiers>
            <modifier type="increment" field="ef6f-4fc6-aba6-9f86" value="5">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="90b4-e3b3-3c0e-f9fe" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="77d1-aeb4-d451-8e9f" type="max"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="0"/>
          </costs>
        </entryLink>
        <entryLink id="e976-a94d-3f35-aabe" name="Frag Grenades" hidden="false" collective="false" import="true" targetId="a8fe-d43b-f055-670a" type="selectionEntry">
          <modifiers>
            <modifier type="increment" field="ef6f-4fc6-aba6-9f86" value="5">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="90b4-e3b3-3c0e-f9fe" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="516a-133c-0dda-5a75" type="max"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="0"/>
          </costs>
        </entryLink>
        <entryLink id="5022-ad0a-5406-6725" name="Trench Sweeper Lasers" hidden="false" collective="false" import="true" targetId="43b2-f46d-0430-c320" type="selectionEntry">
          <modifiers>
            <modifier type="increment" field="ef6f-4fc6-aba6-9f86" value="10">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="3392-9dda-7abb-67fd" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="f1bb-6514-f749-4727" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="d559-eeb3-22ff-ff1c" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="0"/>
          </costs>
        </entryLink>
        <entryLink id="57cc-7265-9ebc-a160" name="Sprite Reconnaissance Skimmers" hidden="false" collective="false" import="true" targetId="43d1-73ee-6e4e-616a" type="selectionEntry">
          <modifiers>
            <modifier type="increment" field="ef6f-4fc6-aba6-9f86" value="50">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f806-b75d-cac8-7eef" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="21fe-ab52-80e7-e02c" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="c9d5-b700-7a68-7189" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
            <categoryLink id="e13d-d4ee-057c-b83d" name="Sprites or Capsules or Chem Grenade or Marauder Suits" hidden="false" targetId="57a8-3d05-7ff9-00f7" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="0"/>
          </costs>
        </entryLink>
        <entryLink id="d775-ec00-9cf2-e605" name="Drop Capsules" hidden="false" collective="false" import="true" targetId="0a77-d859-2492-43fa" type="selectionEntry">
          <modifiers>
            <modifier type="increment" field="ef6f-4fc6-aba6-9f86" value="10">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="90b4-e3b3-3c0e-f9fe" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="ef6f-4fc6-aba6-9f86" value="25">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c197-19d3-782b-a019" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
            <modifier type="set" field="e8b3-f456-45a7-c51f" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="true" childId="3404-f260-2b0f-cd0f" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="d2e0-91a0-f094-510d" type="max"/>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="e8b3-f456-45a7-c51f" type="max">
              <comment>Limit of the rulebook [ST-28]: A neodog and its handler cannot drop in capsules</comment>
            </constraint>
          </constraints>
          <categoryLinks>
            <categoryLink id="4e76-7bad-1d4f-31e2" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
            <categoryLink id="1d25-8788-6b89-f490" name="Sprites or Capsules or Chem Grenade or Marauder Suits" hidden="false" targetId="57a8-3d05-7ff9-00f7" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="0"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="5c38-9499-cdfe-c35f" name="Marauder Lieutenant" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="772e-25f7-f6f2-0acd" name="Marauder Lieutenant" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <modifiers>
            <modifier type="set" field="c34d-a6c5-a681-0082" value="3">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="5&quot;">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="5&quot;">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="6&quot;">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="ae72-a6e8-c2f8-8fdf" value="D6">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="ae72-a6e8-c2f8-8fdf" value="D6+1">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="6+">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="8+">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="7+">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="304c-af81-0f1a-59b2" value="3+">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="9+">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="11+">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="10+">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/10&quot;">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/8&quot;, Piercing/1, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/8&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/9&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/10&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/10&quot;, Parry">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/11&quot;">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/8&quot;, Piercing/1, Climb/6&quot;, Parry">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/9&quot;, Piercing/1, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/9&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/10&quot;, Climb/6&quot;, Parry">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/11&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/11&quot;, Parry">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/9&quot;, Piercing/1, Climb/7&quot;, Parry">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/11&quot;, Climb/7&quot;, Parry">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">3</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">4&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">2xD10+1</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">7+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">3+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">10+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Hits/4, Independent, Jump/8&quot;, Piercing/1</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="9f1e-6cd3-f5ca-c326" name="Promote" hidden="false" targetId="0ab0-b0b2-c97e-f259" type="rule"/>
        <infoLink id="02ff-4cf7-f8a2-f527" name="Retrieval Point" hidden="false" targetId="d3ad-f401-d969-f497" type="rule"/>
        <infoLink id="e2c7-b1e8-ab62-e8d7" name="Hits/x" hidden="false" targetId="742d-f11b-d025-c636" type="rule"/>
        <infoLink id="a4e0-4abe-385b-79f2" name="Independent" hidden="false" targetId="1321-e160-a684-fd1f" type="rule"/>
        <infoLink id="f7a6-ce63-04bd-d879" name="Jump/x" hidden="false" targetId="356c-1675-a9ae-2b21" type="rule"/>
        <infoLink id="ac75-5474-1b96-f498" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="7d77-6120-5735-e13e" name="Climb/x" hidden="false" targetId="6bbc-ef8e-6888-8e3e" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="00f1-3154-6839-4333" name="Parry" hidden="false" targetId="41f7-b250-a7f9-31ee" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="b538-27c3-e2d8-f1d1" name="Basic Units" hidden="false" targetId="2d91-53ee-d476-7716" primary="true"/>
        <categoryLink id="5824-fde2-b7b1-8d37" name="Lieutenant" hidden="false" targetId="3436-0d33-0dd0-c3b9" primary="false"/>
        <categoryLink id="b676-33fc-1766-a447" name="Marauder Lieutenant" hidden="false" targetId="8b12-f03b-1ea0-a21d" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="7962-51c1-902b-535e" name="M8 Ape Marauder Suit" hidden="false" collective="false" import="true" targetId="ef73-f229-dde2-a4aa" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="f8fb-d53e-01c2-1470" value="0">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="ba1e-8647-a278-0959" value="0">
              <conditions>
                <condition field="selections" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="f8fb-d53e-01c2-1470" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="ba1e-8647-a278-0959" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="dde5-1e41-982c-5b8d" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="df0c-91e9-666a-6157" name="Lizard Line" hidden="false" collective="false" import="true" targetId="6a84-d500-2380-3f79" type="selectionEntryGroup"/>
        <entryLink id="79cd-78a0-81b1-287e" name="M9 Chickenhawk Marauder Suit" hidden="false" collective="false" import="true" targetId="ae3d-21ac-c4ec-0d5c" type="selectionEntryGroup"/>
        <entryLink id="a91a-194a-ec94-35ec" name="Drop Capsule" hidden="false" collective="false" import="true" targetId="6563-5f19-e91e-2904" type="selectionEntryGroup"/>
        <entryLink id="eedc-5b85-1f09-0bb0" name="Atomic Pee-Wee Munition" hidden="false" collective="false" import="true" targetId="6876-0ff7-215e-4b70" type="selectionEntryGroup"/>
        <entryLink id="c77f-587a-d704-01c0" name="Qualities" hidden="false" collective="false" import="true" targetId="711b-8181-b8b0-f9d4" type="selectionEntryGroup"/>
        <entryLink id="9773-f082-0a6f-b202" name="Talents" hidden="false" collective="false" import="true" targetId="233e-99e5-5325-0ac1" type="selectionEntryGroup"/>
        <entryLink id="a027-b252-62db-8689" name="Training" hidden="false" collective="false" import="true" targetId="4499-6ec2-ddf4-2661" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="4f08-4b31-7e7e-f010" name="Marauder NCO" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="c9a4-9638-8c65-d61e" name="Marauder NCO" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <modifiers>
            <modifier type="set" field="c34d-a6c5-a681-0082" value="3">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="5&quot;">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="5&quot;">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="6&quot;">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="ae72-a6e8-c2f8-8fdf" value="D6">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="6+">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="8+">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="7+">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="304c-af81-0f1a-59b2" value="3+">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="9+">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="11+">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="10+">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/10&quot;">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/8&quot;, Piercing/1, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/8&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/9&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/10&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/10&quot;, Parry">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/11&quot;">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/8&quot;, Piercing/1, Climb/6&quot;, Parry">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/9&quot;, Piercing/1, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/9&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/10&quot;, Climb/6&quot;, Parry">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/11&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/11&quot;, Parry">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Independent, Jump/9&quot;, Piercing/1, Climb/7&quot;, Parry">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Independent, Jump/11&quot;, Climb/7&quot;, Parry">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="atLeast"/>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">3</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">4&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">2xD10</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">7+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">3+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">10+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Hits/4, Independent, Jump/8&quot;, Piercing/1</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="d5ad-d32e-9e02-7eb9" name="Hits/x" hidden="false" targetId="742d-f11b-d025-c636" type="rule"/>
        <infoLink id="8950-1c9a-328a-3fbb" name="Independent" hidden="false" targetId="1321-e160-a684-fd1f" type="rule"/>
        <infoLink id="3a28-732f-9da7-ac33" name="Jump/x" hidden="false" targetId="356c-1675-a9ae-2b21" type="rule"/>
        <infoLink id="eea1-4c3d-6629-569c" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="8fe1-a829-9bf2-c824" name="Climb/x" hidden="false" targetId="6bbc-ef8e-6888-8e3e" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="3de5-ad50-3105-5cb5" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="8c3b-371c-f928-3e9d" name="Parry" hidden="false" targetId="41f7-b250-a7f9-31ee" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="909e-751e-7637-a7a5" name="Basic Units" hidden="false" targetId="2d91-53ee-d476-7716" primary="true"/>
        <categoryLink id="c48a-2042-39a2-75e1" name="NCO" hidden="false" targetId="24a8-3c53-4e9f-59d9" primary="false"/>
        <categoryLink id="a9b0-813b-6dbf-e790" name="Marauder NCO" hidden="false" targetId="7ccc-3680-ebda-057d" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="e954-2b54-734a-875f" name="M8 Ape Marauder Suit" hidden="false" collective="false" import="true" targetId="ef73-f229-dde2-a4aa" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="ccbf-9b5e-3153-3785" value="0">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="3485-8f23-f03d-0833" value="0">
              <conditions>
                <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="ccbf-9b5e-3153-3785" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="3485-8f23-f03d-0833" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="53ee-3409-3bf4-0cb3" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="f7a6-2b02-c728-5038" name="Lizard Line" hidden="false" collective="false" import="true" targetId="6a84-d500-2380-3f79" type="selectionEntryGroup"/>
        <entryLink id="25cd-4376-8e2d-dc3b" name="M9 Chickenhawk Marauder Suit" hidden="false" collective="false" import="true" targetId="ae3d-21ac-c4ec-0d5c" type="selectionEntryGroup"/>
        <entryLink id="4636-7dd8-e711-c0be" name="Drop Capsule" hidden="false" collective="false" import="true" targetId="6563-5f19-e91e-2904" type="selectionEntryGroup"/>
        <entryLink id="2dfb-9497-722f-78e6" name="Atomic Pee-Wee Munition" hidden="false" collective="false" import="true" targetId="6876-0ff7-215e-4b70" type="selectionEntryGroup"/>
        <entryLink id="9333-36e1-3959-1f8d" name="Qualities" hidden="false" collective="false" import="true" targetId="711b-8181-b8b0-f9d4" type="selectionEntryGroup"/>
        <entryLink id="6cfb-74fe-3fbb-ac25" name="Talents" hidden="false" collective="false" import="true" targetId="233e-99e5-5325-0ac1" type="selectionEntryGroup"/>
        <entryLink id="0455-c12b-7af4-0d93" name="Training" hidden="false" collective="false" import="true" targetId="4499-6ec2-ddf4-2661" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="d85a-2478-b165-a3c2" name="Marauder Squad" hidden="false" collective="false" import="true" type="unit">
      <categoryLinks>
        <categoryLink id="cd9e-19f8-8aae-1a2f" name="Basic Units" hidden="false" targetId="2d91-53ee-d476-7716" primary="true"/>
        <categoryLink id="272a-f74b-feac-6b6f" name="Marauder Squad" hidden="false" targetId="59f8-bf40-f1cc-f934" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="3b8d-aae0-45e5-ac72" name="Models" hidden="false" collective="false" import="true" defaultSelectionEntryId="none">
          <constraints>
            <constraint field="selections" scope="parent" value="2" shared="true" includeChildSelections="false" id="345f-f718-6c8e-c4ff" type="min"/>
            <constraint field="selections" scope="parent" value="5" shared="true" includeChildSelections="false" id="01c7-bf67-7426-2420" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="22f9-ef22-0212-435d" name="Sergeant" hidden="false" collective="false" import="true" targetId="2133-e1c8-ed71-30bd" type="selectionEntry">
              <modifiers>
                <modifier type="add" field="category" value="cd81-0723-6fb1-b68d">
                  <conditions>
                    <condition field="selections" scope="22f9-ef22-0212-435d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                  </conditions>
                </modifier>
                <modifier type="add" field="category" value="28e4-4bd7-71ea-611d">
                  <conditions>
                    <condition field="selections" scope="22f9-ef22-0212-435d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
                  </conditions>
                </modifier>
              </modifiers>
              <constraints>
                <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="9b5f-5f32-d3e4-388f" type="min"/>
                <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="b964-1abf-d2f9-6d53" type="max"/>
              </constraints>
              <categoryLinks>
                <categoryLink id="4744-f373-654d-9db8" name="model" hidden="false" targetId="9919-096e-e662-ce9d" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="205"/>
              </costs>
            </entryLink>
            <entryLink id="86a3-2e5f-5f18-7f19" name="Corporal" hidden="false" collective="false" import="true" targetId="a34e-222f-cf73-90ed" type="selectionEntry">
              <modifiers>
                <modifier type="add" field="category" value="cd81-0723-6fb1-b68d">
                  <conditions>
                    <condition field="selections" scope="86a3-2e5f-5f18-7f19" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                  </conditions>
                </modifier>
                <modifier type="add" field="category" value="28e4-4bd7-71ea-611d">
                  <conditions>
                    <condition field="selections" scope="86a3-2e5f-5f18-7f19" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
                  </conditions>
                </modifier>
                <modifier type="add" field="category" value="afc1-d4fb-9187-b194">
                  <conditions>
                    <condition field="selections" scope="86a3-2e5f-5f18-7f19" value="1" shared="true" includeChildSelections="false" childId="2228-817b-5d0f-8026" type="atLeast"/>
                  </conditions>
                </modifier>
              </modifiers>
              <constraints>
                <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="6fd4-fe42-cacb-9c48" type="max"/>
              </constraints>
              <categoryLinks>
                <categoryLink id="7953-67a9-9434-9ffb" name="model" hidden="false" targetId="9919-096e-e662-ce9d" primary="false"/>
                <categoryLink id="b434-9b41-8f2a-f8a1" name="Corporal or Cap Trooper" hidden="false" targetId="d952-b928-c756-4f2e" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="200"/>
              </costs>
            </entryLink>
            <entryLink id="d74e-3a52-b26f-614c" name="Cap Trooper" hidden="false" collective="false" import="true" targetId="51a4-c4b5-4f74-2740" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="6291-e35a-89a8-5dc3" value="0"/>
                <modifier type="add" field="category" value="cd81-0723-6fb1-b68d">
                  <conditions>
                    <condition field="selections" scope="d74e-3a52-b26f-614c" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                  </conditions>
                </modifier>
                <modifier type="add" field="category" value="28e4-4bd7-71ea-611d">
                  <conditions>
                    <condition field="selections" scope="d74e-3a52-b26f-614c" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
                  </conditions>
                </modifier>
                <modifier type="add" field="category" value="afc1-d4fb-9187-b194">
                  <conditions>
                    <condition field="selections" scope="d74e-3a52-b26f-614c" value="1" shared="true" includeChildSelections="false" childId="2228-817b-5d0f-8026" type="atLeast"/>
                  </conditions>
                </modifier>
              </modifiers>
              <constraints>
                <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="6291-e35a-89a8-5dc3" type="min"/>
                <constraint field="selections" scope="parent" value="4" shared="false" includeChildSelections="false" id="619f-0924-9c2e-6627" type="max"/>
              </constraints>
              <categoryLinks>
                <categoryLink id="cfc2-7bb7-7da5-7b7e" name="model" hidden="false" targetId="9919-096e-e662-ce9d" primary="false"/>
                <categoryLink id="bd25-9935-7d30-237c" name="Corporal or Cap Trooper" hidden="false" targetId="d952-b928-c756-4f2e" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="195"/>
              </costs>
            </entryLink>
          </entryLinks>
        </selectionEntryGroup>
        <selectionEntryGroup id="40be-92fc-4481-4d8f" name="Breaks rule ST-25: Traits are for one Corporal or Cap Trooper of a platoon at support level 2, and of a squad at 3 or in Marauders" hidden="true" collective="false" import="true">
          <modifiers>
            <modifier type="set" field="hidden" value="false">
              <conditions>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="2" shared="true" includeChildSelections="false" childId="afc1-d4fb-9187-b194" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="6ba4-b24a-cfaf-65af" value="1"/>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" id="6ba4-b24a-cfaf-65af" type="min">
              <comment>Notice of the rulebook [ST-25]: Traits are for one Corporal or Cap Trooper of a platoon at support level 2, and of a squad at 3 or in Marauders</comment>
            </constraint>
          </constraints>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="0bc8-2b94-e828-9b6d" name="Lizard Lines" hidden="false" collective="false" import="true" targetId="7a59-0ef6-0d38-71cc" type="selectionEntry">
          <modifiers>
            <modifier type="increment" field="ef6f-4fc6-aba6-9f86" value="5">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="cd81-0723-6fb1-b68d" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="ef6f-4fc6-aba6-9f86" value="10">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="28e4-4bd7-71ea-611d" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="71c5-7751-6240-fe2a" type="max"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="0"/>
          </costs>
        </entryLink>
        <entryLink id="92ba-4edd-7174-8906" name="Drop Capsules" hidden="false" collective="false" import="true" targetId="0a77-d859-2492-43fa" type="selectionEntry">
          <modifiers>
            <modifier type="increment" field="ef6f-4fc6-aba6-9f86" value="10">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="cd81-0723-6fb1-b68d" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="ef6f-4fc6-aba6-9f86" value="25">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="28e4-4bd7-71ea-611d" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
            <modifier type="set" field="eb5c-3ee4-67f0-7794" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="true" childId="3404-f260-2b0f-cd0f" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="9b9f-ddc4-a982-0cc3" type="max"/>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="eb5c-3ee4-67f0-7794" type="max">
              <comment>Limit of the rulebook [ST-28]: A neodog and its handler cannot drop in capsules</comment>
            </constraint>
          </constraints>
          <categoryLinks>
            <categoryLink id="7327-7742-3c2c-3428" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="0"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="88af-c58a-832a-bb57" name="SICON Military Intelligence Agent" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="cdae-f45d-88f7-fc41" name="SICON Military Intelligence Agent" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <modifiers>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="6&quot;">
              <conditions>
                <condition field="selections" scope="88af-c58a-832a-bb57" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="4+">
              <conditions>
                <condition field="selections" scope="88af-c58a-832a-bb57" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="7+">
              <conditions>
                <condition field="selections" scope="88af-c58a-832a-bb57" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Independent, No Flinch, Parry">
              <conditions>
                <condition field="selections" scope="88af-c58a-832a-bb57" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">1</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">5&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">D6</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">3+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">6+/4+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">6+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Independent, No Flinch</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="46b4-f884-2a1d-8b63" name="Officer" hidden="false" targetId="b05d-d1dc-d21b-faa3" type="rule"/>
        <infoLink id="60d7-58a1-d9bf-7c96" name="Atomic Protocols" hidden="false" targetId="1e59-b6aa-b6a6-e556" type="rule"/>
        <infoLink id="2061-25ef-1408-671a" name="Vital Mission" hidden="false" targetId="60f4-cfe5-5469-d2ef" type="rule"/>
        <infoLink id="c633-1730-1d87-a1e0" name="Independent" hidden="false" targetId="1321-e160-a684-fd1f" type="rule"/>
        <infoLink id="f71c-40a5-b7cd-2f84" name="No Flinch" hidden="false" targetId="9fd2-1efe-6cfb-f74a" type="rule"/>
        <infoLink id="89e3-6460-1710-014a" name="Parry" hidden="false" targetId="41f7-b250-a7f9-31ee" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="88af-c58a-832a-bb57" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="e2e5-f5cf-c74c-2a4b" name="Command Assets" hidden="false" targetId="a189-e2b7-8975-2781" primary="true"/>
        <categoryLink id="19b3-40ef-9383-d0fc" name="SICON Military Intelligence Agent" hidden="false" targetId="5f35-d01c-a770-8064" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="644b-6b24-f138-e5be" name="Morita Carbine" hidden="false" collective="false" import="true" targetId="a6a4-b37e-79d1-3f47" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="6072-483f-aacc-09af" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="50de-0037-f720-650a" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="67f7-368b-e738-38af" name="Chem Grenade" hidden="false" collective="false" import="true" targetId="7088-20ed-975f-3ff3" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="5c20-7c14-7397-d8a2" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="bdc1-1cce-d674-4f58" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
            <categoryLink id="36c2-435b-6762-2d2e" name="Sprites or Capsules or Chem Grenade or Marauder Suits" hidden="false" targetId="57a8-3d05-7ff9-00f7" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="10"/>
          </costs>
        </entryLink>
        <entryLink id="dba0-b3b0-3527-8df4" name="Atomic Pee-Wee Munition" hidden="false" collective="false" import="true" targetId="72e7-07be-be81-4270" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="f362-85d8-8d1a-6829" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="b285-f716-2423-e6b2" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
            <categoryLink id="d4fa-a5aa-494d-c3d6" name="Atomic Pee-Wee Munition" hidden="false" targetId="82f1-ab21-0c72-c3b3" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="300"/>
          </costs>
        </entryLink>
        <entryLink id="3683-c46c-3908-0d64" name="Qualities" hidden="false" collective="false" import="true" targetId="711b-8181-b8b0-f9d4" type="selectionEntryGroup"/>
        <entryLink id="7804-84a0-d28e-2ab9" name="Talents" hidden="false" collective="false" import="true" targetId="233e-99e5-5325-0ac1" type="selectionEntryGroup"/>
        <entryLink id="1f71-0708-d06a-6831" name="Training" hidden="false" collective="false" import="true" targetId="4499-6ec2-ddf4-2661" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="e74e-1a3e-bb8d-c58a" name="CHAS Unit" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="ce8e-53a2-45e0-039e" name="CHAS Unit" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">2</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">8&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">D10+D6</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">8+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">6+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">10+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Hits/3, Jump/12&quot;, Retaliate</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="c2d2-4780-e071-1932" name="Autoloaders" hidden="false" targetId="4b76-ba47-0d04-85b2" type="rule"/>
        <infoLink id="b7e7-2d74-c0c5-f350" name="Alpha Strike" hidden="false" targetId="4b72-589a-9b47-d779" type="rule"/>
        <infoLink id="d84a-f6ff-9379-9bcb" name="Deathwish Circuit" hidden="false" targetId="67ad-b3f4-8da6-c5c1" type="rule"/>
        <infoLink id="abbc-ff30-636c-46bf" name="Hits/x" hidden="false" targetId="742d-f11b-d025-c636" type="rule"/>
        <infoLink id="3feb-940a-a0d0-fc02" name="Jump/x" hidden="false" targetId="356c-1675-a9ae-2b21" type="rule"/>
        <infoLink id="a9ee-ad11-949d-e1e0" name="Retaliate" hidden="false" targetId="bf73-9ae0-cfaa-021e" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="2e70-6fb4-e8c8-f4a0" name="Command Assets" hidden="false" targetId="a189-e2b7-8975-2781" primary="true"/>
        <categoryLink id="b33b-1908-38a3-e1fa" name="CHAS Unit" hidden="false" targetId="e8a6-1577-87f0-a64d" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="4395-b2d1-bb7b-5ced" name="Morita Ape Special" hidden="false" collective="false" import="true" targetId="8d19-1b8c-819b-e1b0" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="e9ec-e35f-54ed-02da" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="6e26-0ded-ce1d-8084" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="9d88-e335-6fb7-ef21" name="Hel Infantry Flamer" hidden="false" collective="false" import="true" targetId="e680-210b-808f-e5c1" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="b44f-e6ca-4e3c-d73d" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="3ca8-9609-41cb-12c6" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="dccb-6aa6-1b4b-c30c" name="Javelin Missile Launcher" hidden="false" collective="false" import="true" targetId="88c7-42a6-935b-7575" type="selectionEntry">
          <modifiers>
            <modifier type="decrement" field="9f44-c94b-f23b-36c4" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c504-f906-92cc-d448" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="c093-0e0e-5b14-4f34" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c504-f906-92cc-d448" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="9f44-c94b-f23b-36c4" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="c093-0e0e-5b14-4f34" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="0b4b-5040-b3a3-4266" name="Trip Hammer Mortar" hidden="false" collective="false" import="true" targetId="abf7-8d60-f817-f4d6" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="801b-9aed-01b2-be82" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="95af-ba18-0f91-1020" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="d39d-55be-5e3d-5b7e" name="Rapier AA Missile Launcher" hidden="false" collective="false" import="true" targetId="c504-f906-92cc-d448" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="25ee-3f9c-aef5-47ae" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="de13-26c6-b19a-619c" name="Rapier AA Missile Launcher" hidden="false" targetId="44fb-7971-c08b-fda8" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="1371-b42b-0279-4903" name="Atomic Pee-Wee Munition" hidden="false" collective="false" import="true" targetId="72e7-07be-be81-4270" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="f85d-0c54-9fb1-4f91" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="dfa6-ddc1-a818-3844" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
            <categoryLink id="d1eb-81bb-6d14-dbc4" name="Atomic Pee-Wee Munition" hidden="false" targetId="82f1-ab21-0c72-c3b3" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="300"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="44f6-f243-30df-85eb" name="Skinny Advisor" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="5257-2732-8a2b-d776" name="Skinny Advisor" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">1</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">5&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">D6+1</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">4+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">4+/5+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">6+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Jump/12&quot;</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="b186-de48-8638-0193" name="Skinny Ambush" hidden="false" targetId="8e48-68ba-d019-4d61" type="rule"/>
        <infoLink id="a47a-fcef-978c-6995" name="Attached" hidden="false" targetId="f4b0-9936-b2e4-8e3c" type="rule"/>
        <infoLink id="361e-5b1b-db04-0f90" name="Partially Exothermic" hidden="false" targetId="9f55-9906-2fae-4757" type="rule"/>
        <infoLink id="f36c-e99a-3b78-c0d2" name="Jump/x" hidden="false" targetId="356c-1675-a9ae-2b21" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="607d-bcd5-30b0-8a3a" name="Command Assets" hidden="false" targetId="a189-e2b7-8975-2781" primary="true"/>
        <categoryLink id="86d4-da68-6f41-dbc1" name="Skinny Advisor" hidden="false" targetId="e7a8-b924-0d33-dea2" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="4a38-77c8-52e8-6c7d" name="Constrictor Rifle" hidden="false" collective="false" import="true" targetId="6b3e-d9cd-6d84-1175" type="selectionEntry">
          <modifiers>
            <modifier type="decrement" field="e024-825d-a5e5-1884" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="0a57-4a82-1602-c8c1" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="b0a6-1c7c-e40d-4b47" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="0a57-4a82-1602-c8c1" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="e024-825d-a5e5-1884" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="b0a6-1c7c-e40d-4b47" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="470a-632d-bbd8-ed19" name="Morita Assault Rifle" hidden="false" collective="false" import="true" targetId="0a57-4a82-1602-c8c1" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="ff0f-4b50-f1e7-c5c3" type="max"/>
          </constraints>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="f74c-729f-ae41-c345" name="Thunderbolt TAC Fighter" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="3986-95a4-b69b-69e8" name="Thunderbolt TAC Fighter" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">5</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">Burn, Cruise</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">3xD10</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">7+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">5+/4+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">10+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Hits/5</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="035b-f242-452a-21c4" name="Linked Ordnance Deployment (x)" hidden="false" targetId="d9ef-97f5-fc34-4a16" type="rule">
          <modifiers>
            <modifier type="set" field="name" value="Linked Ordnance Deployment (4)"/>
          </modifiers>
        </infoLink>
        <infoLink id="e5ac-9c8b-9c8b-86c2" name="Linked Rapier Launchers" hidden="false" targetId="0bdd-909a-38b2-773a" type="rule"/>
        <infoLink id="e516-1a3a-9045-dfa8" name="Hits/x" hidden="false" targetId="742d-f11b-d025-c636" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="4597-43c2-aa15-608c" name="Fleet Assets" hidden="false" targetId="8a56-2a5c-871c-4c10" primary="true"/>
        <categoryLink id="ee40-8982-6042-c6f7" name="Thunderbolt TAC Fighter" hidden="false" targetId="8498-2d8c-5276-b6f8" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="419b-a838-5779-d288" name="Payload" hidden="false" collective="false" import="true" defaultSelectionEntryId="7526-a5a1-5536-e838">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="5dee-b6fd-3a7a-df79" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="627f-9e04-7e4e-92ec" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="7526-a5a1-5536-e838" name="Air Superiority" hidden="false" collective="false" import="true" targetId="ccce-45ce-1aad-c118" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
            </entryLink>
            <entryLink id="6b13-2c3c-1380-118b" name="Ground Support" hidden="false" collective="false" import="true" targetId="2a76-478b-e2f4-2423" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="100"/>
              </costs>
            </entryLink>
            <entryLink id="6914-3745-703d-a00d" name="Tactical" hidden="false" collective="false" import="true" targetId="74cf-96c9-6861-1c89" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="100"/>
              </costs>
            </entryLink>
            <entryLink id="f8b6-df32-2546-2e0f" name="Atomic" hidden="false" collective="false" import="true" targetId="8e91-e0b7-5a44-1b16" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <categoryLinks>
                <categoryLink id="e77e-6226-7c72-2e20" name="Atomic or Warhead" hidden="false" targetId="8429-c6fc-54d6-b6e4" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="500"/>
              </costs>
            </entryLink>
          </entryLinks>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="bc52-abad-cc5a-5b83" name="Sixgun Rotary Cannon" hidden="false" collective="false" import="true" targetId="06b3-5c5b-e94d-d2ac" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="672e-feb7-528f-273c" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="068e-0e38-441e-013a" type="max"/>
          </constraints>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="4cdb-30ad-53c3-9eb9" name="Slingshot Drop Boat" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="5f22-3822-d1f1-2f4a" name="Slingshot Drop Boat" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">6</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">Cruise, Loiter, V/STOL</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">4xD10</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">8+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">4+/5+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">12+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Hits/8</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="b173-2b54-41e0-e8b1" name="Countermeasures" hidden="false" targetId="d5ee-620d-4d76-7550" type="rule"/>
        <infoLink id="b999-f5d7-f0a2-821c" name="Linked Ordnance Deployment (x)" hidden="false" targetId="d9ef-97f5-fc34-4a16" type="rule">
          <modifiers>
            <modifier type="set" field="name" value="Linked Ordnance Deployment (2)"/>
          </modifiers>
        </infoLink>
        <infoLink id="cefc-1217-6321-96f9" name="Hits/x" hidden="false" targetId="742d-f11b-d025-c636" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="4370-d782-f12c-3158" name="Fleet Assets" hidden="false" targetId="8a56-2a5c-871c-4c10" primary="true"/>
        <categoryLink id="170d-aaf9-c0fe-3cfe" name="Slingshot Drop Boat" hidden="false" targetId="75d5-22ba-f94b-bbbb" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="2c7a-cae0-6ef8-db4a" name="Payload" hidden="false" collective="false" import="true" defaultSelectionEntryId="2c92-3f16-db5a-32b8">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="e038-6842-ba41-0e50" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="8533-7e46-72e1-e13f" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="2c92-3f16-db5a-32b8" name="Standard Air Transport" hidden="false" collective="false" import="true" targetId="a982-3e71-4281-b96e" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
            </entryLink>
            <entryLink id="4d97-8050-52b5-6500" name="Heavenly Mercy" hidden="false" collective="false" import="true" targetId="aebf-74fd-6b33-ed0b" type="selectionEntry"/>
            <entryLink id="170c-2ced-7230-7a30" name="Ground Support" hidden="false" collective="false" import="true" targetId="ec29-cf1c-5832-9fd0" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="100"/>
              </costs>
            </entryLink>
            <entryLink id="dfb1-7cfc-d27d-49d1" name="Tactical" hidden="false" collective="false" import="true" targetId="e9bb-3851-34fc-46a6" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="100"/>
              </costs>
            </entryLink>
          </entryLinks>
        </selectionEntryGroup>
      </selectionEntryGroups>
    </selectionEntry>
    <selectionEntry id="705e-da15-7382-6f2d" name="Skyhook Retrieval Boat" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="2ca9-7fac-4486-8453" name="Skyhook Retrieval Boat" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">5</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">Loiter, V/STOL</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">2xD10</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">6+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">5+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">9+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Hits/6</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="40ae-746c-7047-5a62" name="Air Transport (x)" hidden="false" targetId="4774-03cf-fd9b-757b" type="rule">
          <modifiers>
            <modifier type="set" field="name" value="Air Transport (12, Size 1)"/>
          </modifiers>
        </infoLink>
        <infoLink id="1d1e-2966-0490-8029" name="Hits/x" hidden="false" targetId="742d-f11b-d025-c636" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="2c8c-84b3-230c-e6e6" name="Fleet Assets" hidden="false" targetId="8a56-2a5c-871c-4c10" primary="true"/>
        <categoryLink id="5a3e-6c20-4fe0-afa3" name="Skyhook Retrieval Boat" hidden="false" targetId="352d-8d96-3657-3505" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="1cd1-d20d-824c-bcbc" name="Twin .50 Autocannon" hidden="false" collective="false" import="true" targetId="1d19-6e7f-72b6-3f6a" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="2" shared="false" includeChildSelections="false" id="5fa0-9db9-a98d-07be" type="min"/>
            <constraint field="selections" scope="parent" value="2" shared="false" includeChildSelections="false" id="a781-1f5a-67f6-5778" type="max"/>
          </constraints>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="608b-9177-2ba7-c6ba" name="Viking Landing Boat" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="aec0-21f7-9e87-04d7" name="Viking Landing Boat" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">7</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">Loiter, V/STOL</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">4xD10</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">7+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">5+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">10+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Hits/8</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="4714-6cd8-35d8-667e" name="Air Transport (x)" hidden="false" targetId="4774-03cf-fd9b-757b" type="rule">
          <modifiers>
            <modifier type="set" field="name" value="Air Transport (30, Size 2)"/>
          </modifiers>
        </infoLink>
        <infoLink id="9b25-4755-cf22-53b2" name="Ammunition Stocks" hidden="false" targetId="d866-15c9-0841-3a2e" type="rule"/>
        <infoLink id="f7fb-2f47-95cd-e6f7" name="Hits/x" hidden="false" targetId="742d-f11b-d025-c636" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="706c-094d-56b2-cd23" name="Fleet Assets" hidden="false" targetId="8a56-2a5c-871c-4c10" primary="true"/>
        <categoryLink id="67e9-ac23-8d04-e90e" name="Viking Landing Boat" hidden="false" targetId="c0e2-811c-bcbe-d09e" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="b9e7-d3e7-5080-e721" name="Twin .50 Autocannon" hidden="false" collective="false" import="true" targetId="1d19-6e7f-72b6-3f6a" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="2" shared="false" includeChildSelections="false" id="dacb-cef5-89cb-a748" type="min"/>
            <constraint field="selections" scope="parent" value="2" shared="false" includeChildSelections="false" id="d507-3f22-fd5e-ec0d" type="max"/>
          </constraints>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="020e-e910-901e-4564" name="Flamberge Missile" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="cf60-c476-fd9c-db6c" name="Flamberge Missile" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">3</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">Burn, Cruise</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">2xD10</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">6+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">5+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">8+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Hits/2</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="9ac9-f074-843a-039b" name="Missile" hidden="false" targetId="2e56-a857-e3bd-1eba" type="rule"/>
        <infoLink id="bf59-8603-2a1e-81f1" name="Hits/x" hidden="false" targetId="742d-f11b-d025-c636" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="6fe9-07ed-d310-2094" name="Fleet Assets" hidden="false" targetId="8a56-2a5c-871c-4c10" primary="true"/>
        <categoryLink id="284c-f051-1132-8c5b" name="Flamberge Missile" hidden="false" targetId="6cda-6190-727a-28c4" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="f54c-beed-87f5-8a5c" name="Warhead" hidden="false" collective="false" import="true" defaultSelectionEntryId="8804-a7c5-51f9-3b20">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="b1c3-0c5e-0958-6574" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="19c3-1350-ee00-599c" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="8804-a7c5-51f9-3b20" name="Scatter Bomb" hidden="false" collective="false" import="true" targetId="dc2b-cebd-1560-75c6" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
            </entryLink>
            <entryLink id="f05d-c904-ebfa-17b9" name="Firestorm Bomb" hidden="false" collective="false" import="true" targetId="5748-20e7-9d47-0f8c" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="50"/>
              </costs>
            </entryLink>
            <entryLink id="715f-82bc-2876-bd0b" name="Atomic Pee-Wee Munition" hidden="false" collective="false" import="true" targetId="72e7-07be-be81-4270" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <categoryLinks>
                <categoryLink id="21c0-709c-74cc-1b2a" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
                <categoryLink id="7bb6-e06e-616d-becb" name="Atomic or Warhead" hidden="false" targetId="8429-c6fc-54d6-b6e4" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="300"/>
              </costs>
            </entryLink>
          </entryLinks>
        </selectionEntryGroup>
      </selectionEntryGroups>
    </selectionEntry>
    <selectionEntry id="ab32-a974-4e6e-f268" name="Sarissa Missile" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="f310-514f-6345-083e" name="Sarissa Missile" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">4</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">Burn</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">4xD10</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">8+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">4+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">10+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Hits/4</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="5cfb-4d2a-614a-b31d" name="Missile" hidden="false" targetId="2e56-a857-e3bd-1eba" type="rule"/>
        <infoLink id="9f48-c111-d5a7-28cf" name="One Chance" hidden="false" targetId="07c4-7bc4-1295-b20e" type="rule"/>
        <infoLink id="87c2-b1f5-1c8b-4ca6" name="Hits/x" hidden="false" targetId="742d-f11b-d025-c636" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="c7d3-f5a7-c4bd-26e4" name="Fleet Assets" hidden="false" targetId="8a56-2a5c-871c-4c10" primary="true"/>
        <categoryLink id="68c6-7266-0d06-90d2" name="Sarissa Missile" hidden="false" targetId="5142-5839-d3c9-724e" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="2c8f-4460-55de-5915" name="Warhead" hidden="false" collective="false" import="true" defaultSelectionEntryId="3887-d547-c3d9-a165">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="34fd-54aa-bb25-eb6b" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="2306-e648-f48d-b2fc" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="3887-d547-c3d9-a165" name="Scatter Bomb" hidden="false" collective="false" import="true" targetId="dc2b-cebd-1560-75c6" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
            </entryLink>
            <entryLink id="440b-9466-e167-c58e" name="Firestorm Bomb" hidden="false" collective="false" import="true" targetId="5748-20e7-9d47-0f8c" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="50"/>
              </costs>
            </entryLink>
            <entryLink id="6849-cc1f-5ce3-70c8" name="Atomic Pee-Wee Munition" hidden="false" collective="false" import="true" targetId="72e7-07be-be81-4270" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <categoryLinks>
                <categoryLink id="930f-9a85-f6ec-da7d" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
                <categoryLink id="f104-dc83-4516-4550" name="Atomic or Warhead" hidden="false" targetId="8429-c6fc-54d6-b6e4" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="300"/>
              </costs>
            </entryLink>
            <entryLink id="38f6-8b30-0a9c-4d75" name="Atomic Ajax Munition" hidden="false" collective="false" import="true" targetId="ae7b-42b7-a7b8-9fdf" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <categoryLinks>
                <categoryLink id="c9c0-d0d6-a4a7-30a1" name="Atomic or Warhead" hidden="false" targetId="8429-c6fc-54d6-b6e4" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="500"/>
              </costs>
            </entryLink>
          </entryLinks>
        </selectionEntryGroup>
      </selectionEntryGroups>
    </selectionEntry>
    <selectionEntry id="0911-e865-c256-bc25" name="Reliant Emplacement" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="916f-a6e4-b8bf-45ca" name="Reliant Emplacement" hidden="false" typeId="2425-8f25-6412-89c4" typeName="Structure">
          <characteristics>
            <characteristic name="Material" typeId="8ddb-57ba-7a9c-8380">Steel</characteristic>
            <characteristic name="Size" typeId="1d90-bd2e-7ac7-3895">2</characteristic>
            <characteristic name="Target" typeId="72a7-f473-f4e5-ffd1">6+</characteristic>
            <characteristic name="Kill" typeId="de4e-4c86-9363-842d">10+</characteristic>
            <characteristic name="Hits" typeId="226d-91a3-cc7e-3d3d">3</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="98bd-1c4c-e325-a7bb" name="Reliant Emplacement" hidden="false">
          <description>A model that touches its rear can fire it. The weapon counts as Crew, and fires to the front.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="80ab-13b1-41e5-5179" name="Emplacement Assets" hidden="false" targetId="4781-bdc7-9740-3b63" primary="true"/>
        <categoryLink id="c3c3-2367-73d5-5c1d" name="Reliant Emplacement" hidden="false" targetId="091a-6af7-dd6a-2c4a" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="bc6c-4ff3-6751-f470" name="Weapon" hidden="false" collective="false" import="true" defaultSelectionEntryId="1790-b7c7-c2cf-4062">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="ef28-c95b-5271-fe24" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="c44a-8ede-4884-e6a5" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="1790-b7c7-c2cf-4062" name="Twin .50 Autocannon" hidden="false" collective="false" import="true" targetId="1d19-6e7f-72b6-3f6a" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
            </entryLink>
            <entryLink id="029b-9bc0-0b96-98de" name="Inferno Support Flamer" hidden="false" collective="false" import="true" targetId="8bc1-c2b7-b50a-de02" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
            </entryLink>
            <entryLink id="dab6-fde2-aba1-67be" name="Javelin Missile Launcher" hidden="false" collective="false" import="true" targetId="88c7-42a6-935b-7575" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="30"/>
              </costs>
            </entryLink>
            <entryLink id="700e-6079-ed0a-2ef2" name="Rapier AA Missile Launcher" hidden="false" collective="false" import="true" targetId="c504-f906-92cc-d448" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="30"/>
              </costs>
            </entryLink>
            <entryLink id="479e-033b-3999-df72" name="Bugbroom Support Laser" hidden="false" collective="false" import="true" targetId="b3c3-f0c5-4ca8-41f8" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="80"/>
              </costs>
            </entryLink>
            <entryLink id="9d76-df85-0114-368b" name="Scythe Laser Cannon" hidden="false" collective="false" import="true" targetId="ca1f-c070-8a93-60ea" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="80"/>
              </costs>
            </entryLink>
          </entryLinks>
        </selectionEntryGroup>
      </selectionEntryGroups>
    </selectionEntry>
    <selectionEntry id="30ff-3a33-3d0e-b1c7" name="Ammo Dump" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="16a8-f9de-2605-6bdd" name="Ammo Dump" hidden="false" typeId="2425-8f25-6412-89c4" typeName="Structure">
          <characteristics>
            <characteristic name="Material" typeId="8ddb-57ba-7a9c-8380">Steel</characteristic>
            <characteristic name="Size" typeId="1d90-bd2e-7ac7-3895">4</characteristic>
            <characteristic name="Target" typeId="72a7-f473-f4e5-ffd1">6+</characteristic>
            <characteristic name="Kill" typeId="de4e-4c86-9363-842d">10+</characteristic>
            <characteristic name="Hits" typeId="226d-91a3-cc7e-3d3d">4</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="0ad9-fae1-d24f-09d3" name="Ammo Dump" hidden="false">
          <description>A unit that touches it has Squad weapons that never run dry, and can Ready to restock One-Shot! weapons but for atomics. Destroyed, it rolls 2xD10 against all within 6&quot;.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="2b9e-ffb3-1998-030c" name="Emplacement Assets" hidden="false" targetId="4781-bdc7-9740-3b63" primary="true"/>
        <categoryLink id="aea4-83ec-eba5-32e0" name="Ammo Dump" hidden="false" targetId="4b71-9e9f-040d-e89e" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="d6d4-80e4-a7d7-65a8" name="Bunker" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="eff9-e154-feb9-ffdd" name="Bunker" hidden="false" typeId="2425-8f25-6412-89c4" typeName="Structure">
          <characteristics>
            <characteristic name="Material" typeId="8ddb-57ba-7a9c-8380">Heavy Steel</characteristic>
            <characteristic name="Size" typeId="1d90-bd2e-7ac7-3895">4</characteristic>
            <characteristic name="Target" typeId="72a7-f473-f4e5-ffd1">9+</characteristic>
            <characteristic name="Kill" typeId="de4e-4c86-9363-842d">12+</characteristic>
            <characteristic name="Hits" typeId="226d-91a3-cc7e-3d3d">6</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="d034-90f3-6b96-4d75" name="Bunker" hidden="false">
          <description>Shelters 10 Size points of models of Size 2 or less, with armour saves +3.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="9dc2-cfc2-6bf8-28ca" name="Emplacement Assets" hidden="false" targetId="4781-bdc7-9740-3b63" primary="true"/>
        <categoryLink id="6564-4c36-e232-5cd6" name="Bunker" hidden="false" targetId="5368-7be8-54ff-7cae" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="5e8b-1fdb-34e4-1a1f" name="Warrior Bug Unit" hidden="false" collective="false" import="true" type="unit">
      <categoryLinks>
        <categoryLink id="f781-e8f2-8ba9-357b" name="Bugs" hidden="false" targetId="3410-c3d0-771e-e9dc" primary="true"/>
        <categoryLink id="cd8b-2f8a-4154-a380" name="Warrior Bug Unit" hidden="false" targetId="94e9-60d5-d26e-3871" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="41ab-1ead-188b-a756" name="Warrior Bug" hidden="false" collective="false" import="true" targetId="8d3e-0078-e2c4-41d4" type="selectionEntry">
          <modifiers>
            <modifier type="decrement" field="ef6f-4fc6-aba6-9f86" value="5">
              <conditions>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="e99c-e513-1d62-e97f" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ef6f-4fc6-aba6-9f86" value="10">
              <conditions>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="f7e8-8f18-7889-11c9" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="5" shared="false" includeChildSelections="false" id="534a-7a07-9c5a-8114" type="min"/>
            <constraint field="selections" scope="parent" value="15" shared="false" includeChildSelections="false" id="2170-4e1d-435d-7276" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="0e89-8d04-7a8d-fe8d" name="model" hidden="false" targetId="9919-096e-e662-ce9d" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="15"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="1855-3208-ad4c-c9a6" name="Blaster Bug Unit" hidden="false" collective="false" import="true" type="unit">
      <categoryLinks>
        <categoryLink id="3eae-8f21-ac49-f2ca" name="Bugs" hidden="false" targetId="3410-c3d0-771e-e9dc" primary="true"/>
        <categoryLink id="1054-a194-812a-f05a" name="Blaster Bug Unit" hidden="false" targetId="3b05-0808-5237-bc69" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="579e-21bc-f411-4408" name="Blaster Bug" hidden="false" collective="false" import="true" targetId="8227-7f7b-d891-4317" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="3" shared="false" includeChildSelections="false" id="aeb4-639e-688a-68f4" type="min"/>
            <constraint field="selections" scope="parent" value="10" shared="false" includeChildSelections="false" id="c908-2409-acd0-b5ec" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="7b04-cb02-6628-6b81" name="model" hidden="false" targetId="9919-096e-e662-ce9d" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="30"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="8399-9530-9e5b-aa85" name="Blister Bug Unit" hidden="false" collective="false" import="true" type="unit">
      <categoryLinks>
        <categoryLink id="c4b4-3e3f-6069-f5c0" name="Bugs" hidden="false" targetId="3410-c3d0-771e-e9dc" primary="true"/>
        <categoryLink id="ef07-0388-1375-3a94" name="Blister Bug Unit" hidden="false" targetId="0b71-a541-8f83-d972" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="09cc-2705-9a4e-e772" name="Blister Bug" hidden="false" collective="false" import="true" targetId="1ad8-81bb-5f5d-7488" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="3" shared="false" includeChildSelections="false" id="fbdb-2fc4-8f66-85b5" type="min"/>
            <constraint field="selections" scope="parent" value="10" shared="false" includeChildSelections="false" id="5fd4-b6ee-436d-9e57" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="5049-0353-7707-83fe" name="model" hidden="false" targetId="9919-096e-e662-ce9d" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="30"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="6a2c-8c6c-e49b-f79f" name="Firefry Unit" hidden="false" collective="false" import="true" type="unit">
      <categoryLinks>
        <categoryLink id="799e-ef2c-7976-64cc" name="Bugs" hidden="false" targetId="3410-c3d0-771e-e9dc" primary="true"/>
        <categoryLink id="90d2-fbe0-0df6-b705" name="Firefry Unit" hidden="false" targetId="a639-dac5-7f91-902e" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="21d1-c465-6c35-7c48" name="Firefry" hidden="false" collective="false" import="true" targetId="64a9-7bdc-020c-feed" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="3" shared="false" includeChildSelections="false" id="4fe7-d07f-2bb2-53d3" type="min"/>
            <constraint field="selections" scope="parent" value="10" shared="false" includeChildSelections="false" id="dea8-8e51-cf02-4579" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="eee6-74f1-41da-71a8" name="model" hidden="false" targetId="9919-096e-e662-ce9d" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="20"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="b5b8-ed70-b7d2-5a0f" name="Hopper Bug Unit" hidden="false" collective="false" import="true" type="unit">
      <categoryLinks>
        <categoryLink id="6ddc-6f5e-9d9a-dbc5" name="Bugs" hidden="false" targetId="3410-c3d0-771e-e9dc" primary="true"/>
        <categoryLink id="7ffb-fce9-f505-0aae" name="Hopper Bug Unit" hidden="false" targetId="5f8b-877c-0095-a021" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="2a2c-dde1-831d-d395" name="Hopper Bug" hidden="false" collective="false" import="true" targetId="9c97-a43a-9bf0-aa2b" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="3" shared="false" includeChildSelections="false" id="54c3-7e14-c47a-99e5" type="min"/>
            <constraint field="selections" scope="parent" value="10" shared="false" includeChildSelections="false" id="c03a-487b-ac5a-ff71" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="5298-e857-50b1-a4ec" name="model" hidden="false" targetId="9919-096e-e662-ce9d" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="50"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="c0ae-7f9a-b41c-5258" name="Plasma Bug" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="a2c8-bcba-3f26-3564" name="Plasma Bug" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">5</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">4&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">2xD10</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">5+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">5+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">9+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Hits/10, Ranged Attack, Retaliate</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="632b-876c-2432-6de6" name="Focused Fire" hidden="false" targetId="6583-4c5a-d8c3-f07d" type="rule"/>
        <infoLink id="e995-df44-4a4d-8549" name="Plasma Strikes" hidden="false" targetId="0dca-ab56-1c25-5df5" type="rule"/>
        <infoLink id="41ea-b818-dc2c-4f92" name="Hits/x" hidden="false" targetId="742d-f11b-d025-c636" type="rule"/>
        <infoLink id="dad5-56df-efee-71b7" name="Retaliate" hidden="false" targetId="bf73-9ae0-cfaa-021e" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="4bfc-9c4e-133b-6d7c" name="Bugs" hidden="false" targetId="3410-c3d0-771e-e9dc" primary="true"/>
        <categoryLink id="e1ab-3412-9d60-2f1f" name="Plasma Bug" hidden="false" targetId="a002-185d-73dd-890c" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="851c-a1bf-5ded-ef91" name="Plasma Discharge" hidden="false" collective="false" import="true" targetId="3fed-a8d8-8382-49c0" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="ff49-b8ca-b177-eeb1" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="60ff-6d32-9fa2-a87d" type="max"/>
          </constraints>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="c682-f14b-0f37-cc58" name="Tanker Bug" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="8dac-2177-d3c2-33aa" name="Tanker Bug" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">4</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">5&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">3xD6+D10</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">7+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">3+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">12+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Hits/6, Retaliate, Tunnel/6&quot;</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="e09f-3f30-7620-224e" name="Lumbering" hidden="false" targetId="5ec2-7b15-57d5-4dbe" type="rule"/>
        <infoLink id="e7f3-647c-fb6e-b0eb" name="Hits/x" hidden="false" targetId="742d-f11b-d025-c636" type="rule"/>
        <infoLink id="3ab4-a0e4-f4f0-7707" name="Retaliate" hidden="false" targetId="bf73-9ae0-cfaa-021e" type="rule"/>
        <infoLink id="4131-3a01-29f6-9345" name="Tunnel/x" hidden="false" targetId="5ca7-24ad-f214-2405" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="99d3-6749-0fa5-44bf" name="Bugs" hidden="false" targetId="3410-c3d0-771e-e9dc" primary="true"/>
        <categoryLink id="7d1d-b620-b8e2-6244" name="Tanker Bug" hidden="false" targetId="4e12-2c8a-888f-f4cc" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="b8c7-cd7b-ce6f-9616" name="Tanker Spit" hidden="false" collective="false" import="true" targetId="a1bf-7719-938b-99ac" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="c2b3-07a3-f7e5-cb4d" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="d05e-b646-5936-36af" type="max"/>
          </constraints>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="a762-6415-15bf-7d05" name="Brain Bug" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="bd00-d05c-8898-d943" name="Brain Bug" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">3</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">6&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">D6+3</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">4+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">4+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">8+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Hits/8, Independent</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="65ed-50d8-36e3-5581" name="Big, Fat, Smart Bug" hidden="false" targetId="ee43-fe18-6ae6-9442" type="rule"/>
        <infoLink id="4acd-2278-e5bb-2116" name="Co-ordinate" hidden="false" targetId="bb38-6cdc-168d-a05b" type="rule"/>
        <infoLink id="b6bc-def7-2a41-704b" name="Brain Suck" hidden="false" targetId="1e58-1a72-7699-df0f" type="rule"/>
        <infoLink id="089d-0f65-16fa-3178" name="Entourage" hidden="false" targetId="1ec5-d907-87c9-b4b6" type="rule"/>
        <infoLink id="e183-b8e2-aed5-472c" name="Flinch" hidden="false" targetId="089d-1653-b1e9-0bda" type="rule"/>
        <infoLink id="1375-6dde-acb7-0c9e" name="Special Talents" hidden="false" targetId="80fa-5610-019b-f541" type="rule"/>
        <infoLink id="68bf-3007-44e9-3157" name="Subterranean" hidden="false" targetId="b8c1-d6dc-07d3-98bb" type="rule"/>
        <infoLink id="7ac1-dc44-4962-fee8" name="Hits/x" hidden="false" targetId="742d-f11b-d025-c636" type="rule"/>
        <infoLink id="b396-7ea7-0147-0569" name="Independent" hidden="false" targetId="1321-e160-a684-fd1f" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="4ed1-4353-591c-2dd1" name="Bugs" hidden="false" targetId="3410-c3d0-771e-e9dc" primary="true"/>
        <categoryLink id="9067-1409-5390-dd7f" name="Brain Bug" hidden="false" targetId="1ddd-5460-9305-3351" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="4013-3ad0-19aa-fd7a" name="Breaks rule ST-24: A model&apos;s traits are worth no more than its allowance" hidden="true" collective="false" import="true">
          <modifiers>
            <modifier type="set" field="hidden" value="false">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="false" childId="0745-50c0-1306-dbbd" type="atLeast"/>
                    <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="false" childId="8aa2-81e1-22ed-c176" type="atLeast"/>
                    <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="false" childId="520f-e896-3966-fc6d" type="atLeast"/>
                    <condition field="selections" scope="a762-6415-15bf-7d05" value="6" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                    <condition field="selections" scope="a762-6415-15bf-7d05" value="8" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                    <condition field="selections" scope="a762-6415-15bf-7d05" value="16" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                  </conditions>
                  <conditionGroups>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="14" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                      </conditions>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="12" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                      </conditions>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="10" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                      </conditions>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="8" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                      </conditions>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="5" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="6" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                      </conditions>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="6" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                      </conditions>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="7" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                      </conditions>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                      </conditions>
                      <conditionGroups>
                        <conditionGroup type="or">
                          <conditions>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="7" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="13" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                          </conditions>
                          <conditionGroups>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="11" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="9" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="7" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="5" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="5" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="6" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                          </conditionGroups>
                        </conditionGroup>
                      </conditionGroups>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                      </conditions>
                      <conditionGroups>
                        <conditionGroup type="or">
                          <conditions>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="5" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="10" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                          </conditions>
                          <conditionGroups>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="8" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="6" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                          </conditionGroups>
                        </conditionGroup>
                      </conditionGroups>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                      </conditions>
                      <conditionGroups>
                        <conditionGroup type="or">
                          <conditions>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="7" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                          </conditions>
                          <conditionGroups>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="5" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                          </conditionGroups>
                        </conditionGroup>
                      </conditionGroups>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                      </conditions>
                      <conditionGroups>
                        <conditionGroup type="or">
                          <conditions>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                          </conditions>
                          <conditionGroups>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                          </conditionGroups>
                        </conditionGroup>
                      </conditionGroups>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="5" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                      </conditions>
                      <conditionGroups>
                        <conditionGroup type="or">
                          <conditions>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                          </conditions>
                        </conditionGroup>
                      </conditionGroups>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="520f-e896-3966-fc6d" type="atLeast"/>
                      </conditions>
                      <conditionGroups>
                        <conditionGroup type="or">
                          <conditions>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="6" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="12" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                          </conditions>
                          <conditionGroups>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="10" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="8" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="6" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="5" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                              </conditions>
                              <conditionGroups>
                                <conditionGroup type="or">
                                  <conditions>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="5" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="9" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                  </conditions>
                                  <conditionGroups>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="7" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="5" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                  </conditionGroups>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                              </conditions>
                              <conditionGroups>
                                <conditionGroup type="or">
                                  <conditions>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="6" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                  </conditions>
                                  <conditionGroups>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                  </conditionGroups>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                              </conditions>
                              <conditionGroups>
                                <conditionGroup type="or">
                                  <conditions>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                  </conditions>
                                  <conditionGroups>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                  </conditionGroups>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                          </conditionGroups>
                        </conditionGroup>
                      </conditionGroups>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="false" childId="520f-e896-3966-fc6d" type="atLeast"/>
                      </conditions>
                      <conditionGroups>
                        <conditionGroup type="or">
                          <conditions>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="8" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                          </conditions>
                          <conditionGroups>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="6" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                              </conditions>
                              <conditionGroups>
                                <conditionGroup type="or">
                                  <conditions>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="5" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                  </conditions>
                                  <conditionGroups>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                  </conditionGroups>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                              </conditions>
                              <conditionGroups>
                                <conditionGroup type="or">
                                  <conditions>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                  </conditions>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                          </conditionGroups>
                        </conditionGroup>
                      </conditionGroups>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="false" childId="520f-e896-3966-fc6d" type="atLeast"/>
                      </conditions>
                      <conditionGroups>
                        <conditionGroup type="or">
                          <conditions>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                          </conditions>
                          <conditionGroups>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                              </conditions>
                              <conditionGroups>
                                <conditionGroup type="or">
                                  <conditions>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                  </conditions>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                          </conditionGroups>
                        </conditionGroup>
                      </conditionGroups>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="8aa2-81e1-22ed-c176" type="atLeast"/>
                      </conditions>
                      <conditionGroups>
                        <conditionGroup type="or">
                          <conditions>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="false" childId="520f-e896-3966-fc6d" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="6" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="11" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                          </conditions>
                          <conditionGroups>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="9" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="7" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="5" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="5" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                              </conditions>
                              <conditionGroups>
                                <conditionGroup type="or">
                                  <conditions>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="8" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                  </conditions>
                                  <conditionGroups>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="6" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                  </conditionGroups>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                              </conditions>
                              <conditionGroups>
                                <conditionGroup type="or">
                                  <conditions>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="5" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                  </conditions>
                                  <conditionGroups>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                  </conditionGroups>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                              </conditions>
                              <conditionGroups>
                                <conditionGroup type="or">
                                  <conditions>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                  </conditions>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="520f-e896-3966-fc6d" type="atLeast"/>
                              </conditions>
                              <conditionGroups>
                                <conditionGroup type="or">
                                  <conditions>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="7" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                  </conditions>
                                  <conditionGroups>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="5" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                                      </conditions>
                                      <conditionGroups>
                                        <conditionGroup type="or">
                                          <conditions>
                                            <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                            <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                          </conditions>
                                          <conditionGroups>
                                            <conditionGroup type="and">
                                              <conditions>
                                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                                <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                              </conditions>
                                            </conditionGroup>
                                          </conditionGroups>
                                        </conditionGroup>
                                      </conditionGroups>
                                    </conditionGroup>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                                      </conditions>
                                      <conditionGroups>
                                        <conditionGroup type="or">
                                          <conditions>
                                            <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                            <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                          </conditions>
                                        </conditionGroup>
                                      </conditionGroups>
                                    </conditionGroup>
                                  </conditionGroups>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="false" childId="520f-e896-3966-fc6d" type="atLeast"/>
                              </conditions>
                              <conditionGroups>
                                <conditionGroup type="or">
                                  <conditions>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                  </conditions>
                                  <conditionGroups>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                  </conditionGroups>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                          </conditionGroups>
                        </conditionGroup>
                      </conditionGroups>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="false" childId="8aa2-81e1-22ed-c176" type="atLeast"/>
                      </conditions>
                      <conditionGroups>
                        <conditionGroup type="or">
                          <conditions>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="false" childId="520f-e896-3966-fc6d" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="6" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                          </conditions>
                          <conditionGroups>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                              </conditions>
                              <conditionGroups>
                                <conditionGroup type="or">
                                  <conditions>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                  </conditions>
                                  <conditionGroups>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                  </conditionGroups>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="520f-e896-3966-fc6d" type="atLeast"/>
                              </conditions>
                              <conditionGroups>
                                <conditionGroup type="or">
                                  <conditions>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                  </conditions>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                          </conditionGroups>
                        </conditionGroup>
                      </conditionGroups>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="false" childId="8aa2-81e1-22ed-c176" type="atLeast"/>
                      </conditions>
                      <conditionGroups>
                        <conditionGroup type="or">
                          <conditions>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="520f-e896-3966-fc6d" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                          </conditions>
                        </conditionGroup>
                      </conditionGroups>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="0745-50c0-1306-dbbd" type="atLeast"/>
                      </conditions>
                      <conditionGroups>
                        <conditionGroup type="or">
                          <conditions>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="false" childId="8aa2-81e1-22ed-c176" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="false" childId="520f-e896-3966-fc6d" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="5" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="10" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                          </conditions>
                          <conditionGroups>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="8" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="6" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                              </conditions>
                              <conditionGroups>
                                <conditionGroup type="or">
                                  <conditions>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="7" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                  </conditions>
                                  <conditionGroups>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="5" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                  </conditionGroups>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                              </conditions>
                              <conditionGroups>
                                <conditionGroup type="or">
                                  <conditions>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                  </conditions>
                                  <conditionGroups>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                  </conditionGroups>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                              </conditions>
                              <conditionGroups>
                                <conditionGroup type="or">
                                  <conditions>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                  </conditions>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="520f-e896-3966-fc6d" type="atLeast"/>
                              </conditions>
                              <conditionGroups>
                                <conditionGroup type="or">
                                  <conditions>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="6" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                  </conditions>
                                  <conditionGroups>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                                      </conditions>
                                      <conditionGroups>
                                        <conditionGroup type="or">
                                          <conditions>
                                            <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                            <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                          </conditions>
                                          <conditionGroups>
                                            <conditionGroup type="and">
                                              <conditions>
                                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                              </conditions>
                                            </conditionGroup>
                                          </conditionGroups>
                                        </conditionGroup>
                                      </conditionGroups>
                                    </conditionGroup>
                                  </conditionGroups>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="false" childId="520f-e896-3966-fc6d" type="atLeast"/>
                              </conditions>
                              <conditionGroups>
                                <conditionGroup type="or">
                                  <conditions>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                  </conditions>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="8aa2-81e1-22ed-c176" type="atLeast"/>
                              </conditions>
                              <conditionGroups>
                                <conditionGroup type="or">
                                  <conditions>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="false" childId="520f-e896-3966-fc6d" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="5" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                  </conditions>
                                  <conditionGroups>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="3" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                      </conditions>
                                    </conditionGroup>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                                      </conditions>
                                      <conditionGroups>
                                        <conditionGroup type="or">
                                          <conditions>
                                            <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                            <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                          </conditions>
                                        </conditionGroup>
                                      </conditionGroups>
                                    </conditionGroup>
                                    <conditionGroup type="and">
                                      <conditions>
                                        <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="520f-e896-3966-fc6d" type="atLeast"/>
                                      </conditions>
                                      <conditionGroups>
                                        <conditionGroup type="or">
                                          <conditions>
                                            <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                                            <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                            <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                          </conditions>
                                        </conditionGroup>
                                      </conditionGroups>
                                    </conditionGroup>
                                  </conditionGroups>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                          </conditionGroups>
                        </conditionGroup>
                      </conditionGroups>
                    </conditionGroup>
                    <conditionGroup type="and">
                      <conditions>
                        <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="false" childId="0745-50c0-1306-dbbd" type="atLeast"/>
                      </conditions>
                      <conditionGroups>
                        <conditionGroup type="or">
                          <conditions>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="8aa2-81e1-22ed-c176" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="520f-e896-3966-fc6d" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                            <condition field="selections" scope="a762-6415-15bf-7d05" value="4" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                          </conditions>
                          <conditionGroups>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="2" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                              </conditions>
                            </conditionGroup>
                            <conditionGroup type="and">
                              <conditions>
                                <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" type="atLeast"/>
                              </conditions>
                              <conditionGroups>
                                <conditionGroup type="or">
                                  <conditions>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" type="atLeast"/>
                                    <condition field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" type="atLeast"/>
                                  </conditions>
                                </conditionGroup>
                              </conditionGroups>
                            </conditionGroup>
                          </conditionGroups>
                        </conditionGroup>
                      </conditionGroups>
                    </conditionGroup>
                  </conditionGroups>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="decrement" field="c62b-3c85-2001-8435" value="150"/>
            <modifier type="increment" field="c62b-3c85-2001-8435" value="10">
              <repeats>
                <repeat field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="8ed6-ab6a-e26d-ef2f" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="c62b-3c85-2001-8435" value="20">
              <repeats>
                <repeat field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="true" childId="4d53-f0ba-acb8-4b06" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="c62b-3c85-2001-8435" value="30">
              <repeats>
                <repeat field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="bb8b-3a25-fba2-e582" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="c62b-3c85-2001-8435" value="40">
              <repeats>
                <repeat field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="520f-e896-3966-fc6d" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="c62b-3c85-2001-8435" value="50">
              <repeats>
                <repeat field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="8aa2-81e1-22ed-c176" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="increment" field="c62b-3c85-2001-8435" value="60">
              <repeats>
                <repeat field="selections" scope="a762-6415-15bf-7d05" value="1" shared="true" includeChildSelections="false" childId="0745-50c0-1306-dbbd" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" id="c62b-3c85-2001-8435" type="min">
              <comment>Notice of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
            </constraint>
          </constraints>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="be2b-d403-01d3-75c1" name="Talents" hidden="false" collective="false" import="true" targetId="233e-99e5-5325-0ac1" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="c048-80ba-d1da-568e" name="Tunnelling Marker" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="c767-9e94-6a5c-0fe6" name="Tunnelling Marker" hidden="false" typeId="2425-8f25-6412-89c4" typeName="Structure">
          <characteristics>
            <characteristic name="Material" typeId="8ddb-57ba-7a9c-8380">-</characteristic>
            <characteristic name="Size" typeId="1d90-bd2e-7ac7-3895">-</characteristic>
            <characteristic name="Target" typeId="72a7-f473-f4e5-ffd1">8+</characteristic>
            <characteristic name="Kill" typeId="de4e-4c86-9363-842d">13+</characteristic>
            <characteristic name="Hits" typeId="226d-91a3-cc7e-3d3d">-</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="fd09-6490-b274-21ab" name="Tunnelling Marker" hidden="false">
          <description>Stands for one unit that is underground.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="9c43-8377-bff1-3018" name="Tunnel Assets" hidden="false" targetId="c8b1-31e7-8bdf-e50b" primary="true"/>
        <categoryLink id="92f6-473b-75ca-9488" name="Tunnelling Marker" hidden="false" targetId="7105-1ba5-4407-b79e" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="ce39-971c-7497-ca41" name="Tunnel Entrance" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="ee87-85a8-fae9-e1a8" name="Tunnel Entrance" hidden="false" typeId="2425-8f25-6412-89c4" typeName="Structure">
          <characteristics>
            <characteristic name="Material" typeId="8ddb-57ba-7a9c-8380">Rock</characteristic>
            <characteristic name="Size" typeId="1d90-bd2e-7ac7-3895">4</characteristic>
            <characteristic name="Target" typeId="72a7-f473-f4e5-ffd1">8+</characteristic>
            <characteristic name="Kill" typeId="de4e-4c86-9363-842d">13+</characteristic>
            <characteristic name="Hits" typeId="226d-91a3-cc7e-3d3d">6</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="2408-ac5a-04cf-8bfa" name="Tunnel Entrance" hidden="false">
          <description>Lets 10 Size points of models in or out in an action. Gives cover +2.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="b249-cdfa-4739-1423" name="Tunnel Assets" hidden="false" targetId="c8b1-31e7-8bdf-e50b" primary="true"/>
        <categoryLink id="97e0-5768-8f88-5e70" name="Tunnel Entrance" hidden="false" targetId="76f5-60bb-2962-e8e9" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="f319-4881-de57-f1f6" name="Camouflaged Tunnel Entrance" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="7ce1-199e-dec7-8f46" name="Camouflaged Tunnel Entrance" hidden="false" typeId="2425-8f25-6412-89c4" typeName="Structure">
          <characteristics>
            <characteristic name="Material" typeId="8ddb-57ba-7a9c-8380">Rock</characteristic>
            <characteristic name="Size" typeId="1d90-bd2e-7ac7-3895">4</characteristic>
            <characteristic name="Target" typeId="72a7-f473-f4e5-ffd1">8+</characteristic>
            <characteristic name="Kill" typeId="de4e-4c86-9363-842d">13+</characteristic>
            <characteristic name="Hits" typeId="226d-91a3-cc7e-3d3d">6</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="02ee-b498-000e-11d7" name="Camouflaged Tunnel Entrance" hidden="false">
          <description>A Tunnel Entrance whose place is secret until it is used.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="f6b9-8566-fc6c-2c92" name="Tunnel Assets" hidden="false" targetId="c8b1-31e7-8bdf-e50b" primary="true"/>
        <categoryLink id="01ef-cda7-9c8d-a54a" name="Camouflaged Tunnel Entrance" hidden="false" targetId="1949-73d3-b16d-2d3f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="2824-89ed-342e-4ae4" name="Nest Entrance" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="df92-686b-e2cc-518a" name="Nest Entrance" hidden="false" typeId="2425-8f25-6412-89c4" typeName="Structure">
          <characteristics>
            <characteristic name="Material" typeId="8ddb-57ba-7a9c-8380">Rock</characteristic>
            <characteristic name="Size" typeId="1d90-bd2e-7ac7-3895">4</characteristic>
            <characteristic name="Target" typeId="72a7-f473-f4e5-ffd1">8+</characteristic>
            <characteristic name="Kill" typeId="de4e-4c86-9363-842d">13+</characteristic>
            <characteristic name="Hits" typeId="226d-91a3-cc7e-3d3d">6</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="a938-4d90-9032-42ff" name="Nest Entrance" hidden="false">
          <description>Lets 15 Size points of models, Reserves too, in or out in an action, up to 3&quot; away. Gives cover +2.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="75a1-170f-9a4b-6a0e" name="Tunnel Assets" hidden="false" targetId="c8b1-31e7-8bdf-e50b" primary="true"/>
        <categoryLink id="25b6-356c-2641-359a" name="Nest Entrance" hidden="false" targetId="c396-4121-62ca-cb03" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="0c90-7d59-734e-2f83" name="Bug Central" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="61f3-3aad-7f0b-ad81" name="Bug Central" hidden="false" typeId="2425-8f25-6412-89c4" typeName="Structure">
          <characteristics>
            <characteristic name="Material" typeId="8ddb-57ba-7a9c-8380">Rock</characteristic>
            <characteristic name="Size" typeId="1d90-bd2e-7ac7-3895">6</characteristic>
            <characteristic name="Target" typeId="72a7-f473-f4e5-ffd1">8+</characteristic>
            <characteristic name="Kill" typeId="de4e-4c86-9363-842d">13+</characteristic>
            <characteristic name="Hits" typeId="226d-91a3-cc7e-3d3d">9</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="3af3-5edf-47ba-c54f" name="Bug Central" hidden="false">
          <description>Lets 20 Size points of models, Reserves too, in or out in an action, up to 5&quot; away. Gives cover +2.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="215e-6495-44e1-c727" name="Tunnel Assets" hidden="false" targetId="c8b1-31e7-8bdf-e50b" primary="true"/>
        <categoryLink id="7128-ac56-e42b-1731" name="Bug Central" hidden="false" targetId="2f1d-3400-2dee-2941" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="f751-684b-1267-542e" name="Skinny Militia Unit" hidden="false" collective="false" import="true" type="unit">
      <infoLinks>
        <infoLink id="9992-530c-2453-5a1b" name="Partially Exothermic" hidden="false" targetId="9f55-9906-2fae-4757" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="895c-65f5-a53e-dfb2" name="Skinny Units" hidden="false" targetId="467c-6bb9-7a9f-eee4" primary="true"/>
        <categoryLink id="98f7-c64f-6d54-7dad" name="Skinny Militia Unit" hidden="false" targetId="d16d-6dac-259a-7173" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="aa81-3e64-ae7a-7813" name="Skinny Militia" hidden="false" collective="false" import="true" targetId="b71e-126c-c4e4-c8ae" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="2" shared="false" includeChildSelections="false" id="2c2e-f310-e236-7dcf" type="min"/>
            <constraint field="selections" scope="parent" value="5" shared="false" includeChildSelections="false" id="62b6-8dc6-aad9-405e" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="c985-68ca-ca0c-6ded" name="model" hidden="false" targetId="9919-096e-e662-ce9d" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="20"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="26c8-85dd-8ac4-e030" name="Skinny Raider Unit" hidden="false" collective="false" import="true" type="unit">
      <infoLinks>
        <infoLink id="e773-35a6-a518-15e5" name="Partially Exothermic" hidden="false" targetId="9f55-9906-2fae-4757" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="12b9-4adc-821b-9979" name="Skinny Units" hidden="false" targetId="467c-6bb9-7a9f-eee4" primary="true"/>
        <categoryLink id="6424-6f11-3a8f-46d2" name="Skinny Raider Unit" hidden="false" targetId="6cdb-4444-597a-7917" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="22f1-654d-d9ee-a370" name="Skinny Raider" hidden="false" collective="false" import="true" targetId="18e8-2804-7630-4541" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="2" shared="false" includeChildSelections="false" id="9a0a-0cda-8520-387a" type="min"/>
            <constraint field="selections" scope="parent" value="5" shared="false" includeChildSelections="false" id="d960-bd28-6587-2c63" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="6ace-e768-164a-1ec7" name="model" hidden="false" targetId="9919-096e-e662-ce9d" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="30"/>
          </costs>
        </entryLink>
        <entryLink id="aa72-be20-886c-7df9" name="Skinny Shock Sticks" hidden="false" collective="false" import="true" targetId="0cac-6c29-656d-9044" type="selectionEntry">
          <modifiers>
            <modifier type="increment" field="ef6f-4fc6-aba6-9f86" value="5">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="18e8-2804-7630-4541" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="a456-480e-352d-3a26" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="d78c-dd9f-54dc-d757" type="max"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="0"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="0ad2-eaf3-869b-2d65" name="Skinny Officer" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="70d1-2139-93d1-31be" name="Skinny Officer" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <modifiers>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="6&quot;">
              <conditions>
                <condition field="selections" scope="0ad2-eaf3-869b-2d65" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="5+">
              <conditions>
                <condition field="selections" scope="0ad2-eaf3-869b-2d65" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="7+">
              <conditions>
                <condition field="selections" scope="0ad2-eaf3-869b-2d65" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Climb/5&quot;, Independent, Parry">
              <conditions>
                <condition field="selections" scope="0ad2-eaf3-869b-2d65" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Climb/6&quot;, Independent">
              <conditions>
                <condition field="selections" scope="0ad2-eaf3-869b-2d65" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Climb/6&quot;, Independent, Parry">
              <conditions>
                <condition field="selections" scope="0ad2-eaf3-869b-2d65" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="0ad2-eaf3-869b-2d65" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">1</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">5&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">D6+1</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">4+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">4+/5+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">6+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Climb/5&quot;, Independent</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="c1b4-d4c5-ec24-e918" name="Partially Exothermic" hidden="false" targetId="9f55-9906-2fae-4757" type="rule"/>
        <infoLink id="fd18-94d8-266b-cf02" name="Ambush" hidden="false" targetId="da0d-83eb-a9c0-5d21" type="rule"/>
        <infoLink id="cf91-ca43-f9ec-f23f" name="Infiltrate" hidden="false" targetId="8eca-24d8-73d9-bf42" type="rule"/>
        <infoLink id="bbc0-9bbc-458a-0fad" name="Climb/x" hidden="false" targetId="6bbc-ef8e-6888-8e3e" type="rule"/>
        <infoLink id="7dfb-3a9b-3b5e-d51c" name="Independent" hidden="false" targetId="1321-e160-a684-fd1f" type="rule"/>
        <infoLink id="c357-3b6c-c753-742c" name="Parry" hidden="false" targetId="41f7-b250-a7f9-31ee" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="0ad2-eaf3-869b-2d65" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="761e-bdb5-6234-d796" name="Skinny Units" hidden="false" targetId="467c-6bb9-7a9f-eee4" primary="true"/>
        <categoryLink id="d23b-1b08-f7c7-b529" name="Skinny Officer" hidden="false" targetId="3247-b0a4-5503-edaa" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="1b5b-60f6-e53c-1848" name="Constrictor Rifle" hidden="false" collective="false" import="true" targetId="6b3e-d9cd-6d84-1175" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="9227-fc74-bc6f-1d56" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="5a60-b963-8c2f-a3eb" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="8323-8005-32f6-596c" name="Skinny Shock Stick" hidden="false" collective="false" import="true" targetId="5cb6-c515-1864-86ec" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="a456-480e-352d-3a26" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="0419-389a-ec2b-18bb" type="max"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="5"/>
          </costs>
        </entryLink>
        <entryLink id="1a43-44f0-2a45-5ef7" name="Qualities" hidden="false" collective="false" import="true" targetId="711b-8181-b8b0-f9d4" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="aba7-5612-bed8-b0ba" name="Priority Level 1" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="c291-3b97-8317-6445" name="Priority Level" hidden="false" targetId="376d-f91f-902c-ac65" primary="true"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="5b1d-a933-6072-20ba" name="Priority Level 2" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="4c7e-d0f4-3cb9-c3e7" name="Priority Level" hidden="false" targetId="376d-f91f-902c-ac65" primary="true"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="4f0a-0a32-1151-e87b" name="Priority Level 3" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="e772-633a-f5aa-ec2e" name="Priority Level" hidden="false" targetId="376d-f91f-902c-ac65" primary="true"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="d0f7-a205-65dc-74bb" name="Attack" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="90b1-d035-5b5d-7425" name="Tactic" hidden="false" targetId="5327-1cdc-9913-2bb8" primary="true"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="85cd-39f5-c871-505a" name="Defend" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="6074-2f16-7e77-d707" name="Tactic" hidden="false" targetId="5327-1cdc-9913-2bb8" primary="true"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="d957-ec88-0e79-70f0" name="Probe" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="e88c-3839-5338-81a9" name="Tactic" hidden="false" targetId="5327-1cdc-9913-2bb8" primary="true"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="e99c-e513-1d62-e97f" name="Workers &amp; Warriors" hidden="false" collective="false" import="true" type="upgrade">
      <constraints>
        <constraint field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" id="528d-3f15-a221-bfb7" type="max">
          <comment>Limit of the rulebook []: Too many: Workers &amp; Warriors</comment>
        </constraint>
      </constraints>
      <rules>
        <rule id="13a9-3e1f-7e5b-4327" name="Workers &amp; Warriors" hidden="false">
          <description>Workers swell the ranks, so every Warrior Bug is cheaper and easier to hit.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="5474-dcc4-7b62-8940" name="Warrior Options" hidden="false" targetId="0cf4-455c-ba8e-a077" primary="true"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="f7e8-8f18-7889-11c9" name="Endless Tide" hidden="false" collective="false" import="true" type="upgrade">
      <constraints>
        <constraint field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" id="18c1-302b-81b4-b1f3" type="max">
          <comment>Limit of the rulebook []: Too many: Endless Tide</comment>
        </constraint>
      </constraints>
      <rules>
        <rule id="07c2-f7f5-8668-37e3" name="Endless Tide" hidden="false">
          <description>Fallen Warrior Bugs come back as Reserves in the next turn.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="7fac-13c8-c364-edad" name="Warrior Options" hidden="false" targetId="0cf4-455c-ba8e-a077" primary="true"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="e47f-333a-6f3f-09fc" name="Morita Assault Rifle" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="a47c-6151-1176-d77b" name="Morita Assault Rifle" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">20&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">2xD6</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Squad</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Auto</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="b554-2046-3110-962a" name="Squad" hidden="false" targetId="65cc-11ad-1a19-0220" type="rule"/>
        <infoLink id="70a3-2e23-4a81-c4d8" name="Auto" hidden="false" targetId="be81-6aa6-2aee-c56d" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="7240-9bd5-1b9e-0a16" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="613f-5ce9-7219-dda0" name="Underslung Grenade Launcher" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="c80c-bdbd-e28a-19e4" name="Grenade Launcher: Flechette" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">8&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">D6+1</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Pack</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Underslung</characteristic>
          </characteristics>
        </profile>
        <profile id="aa1b-7d73-35a6-082a" name="Grenade Launcher: Frag" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">15&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">D6</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Pack</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">LZ (2&quot;), Underslung</characteristic>
          </characteristics>
        </profile>
        <profile id="fd2f-9371-5803-023c" name="Grenade Launcher: Bugshot" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">10&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">D6+2</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Pack</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Ready, Underslung</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="4c75-6d6f-a366-8803" name="Pack" hidden="false" targetId="ced3-3b39-aacc-837a" type="rule"/>
        <infoLink id="2365-7a8c-92fd-acb5" name="Underslung" hidden="false" targetId="8637-8f6c-681f-3bb3" type="rule"/>
        <infoLink id="d076-5b8e-3eb1-52f5" name="LZ (x)" hidden="false" targetId="ef9b-6c67-7099-f69b" type="rule"/>
        <infoLink id="c8a3-d812-b7ae-4fa6" name="Ready" hidden="false" targetId="69c5-8710-7b6f-c171" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="766b-dfc2-6ce6-b5ce" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="3de5-ad50-3105-5cb5" name="Lizard Line" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="e60e-ffe5-beb9-b78f" name="General Issue Equipment" hidden="false" targetId="d088-b200-adbb-6e4a" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="eee2-d22c-3c4e-d895" name="WASP Pack" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="b925-52fa-bce9-ba20" name="General Issue Equipment" hidden="false" targetId="d088-b200-adbb-6e4a" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="e71d-7535-4199-bd88" name="Shock Stick" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="7290-13ec-4a78-b373" name="Shock Stick" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">Close Combat</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">As user</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">-</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Parry, Piercing/1</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="9254-da0b-ea2e-ad43" name="Parry" hidden="false" targetId="41f7-b250-a7f9-31ee" type="rule"/>
        <infoLink id="7d78-6b24-abfd-ea14" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="3c0f-53d8-26b7-65d9" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="1909-10bb-2b34-4c8d" name="Frag Grenade" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="098e-6deb-dd9c-1ac9" name="Frag Grenade" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">8&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">D10</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Pack</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">LZ (1&quot;)</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="ee2f-0af5-a14c-4e66" name="Pack" hidden="false" targetId="ced3-3b39-aacc-837a" type="rule"/>
        <infoLink id="fef5-dd7e-49d0-8318" name="LZ (x)" hidden="false" targetId="ef9b-6c67-7099-f69b" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="1f68-4ebb-5c43-ce71" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="3a94-c04c-708a-9eb1" name="Plasma Munition" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="c30e-1a1e-881c-b92a" name="Plasma Munition" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">Launched 60&quot;, Placed, Thrown 6&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">2xD10</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">One-Shot!</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Flame, Killshot, LZ (3&quot;), Persistent, (Remote if Placed)</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="f05a-9504-15b4-0b9a" name="Remote" hidden="false" targetId="b514-f6d1-b5cc-921e" type="rule"/>
        <infoLink id="af2f-f6e9-071e-8fff" name="One-Shot!" hidden="false" targetId="4461-d037-8b4d-fbd1" type="rule"/>
        <infoLink id="631c-2127-9b00-f2f3" name="Flame" hidden="false" targetId="7a44-9068-c782-339f" type="rule"/>
        <infoLink id="5ca7-6766-0ca5-359b" name="Killshot" hidden="false" targetId="1f15-19ed-20e7-f4ef" type="rule"/>
        <infoLink id="7105-e72a-b850-8cc4" name="LZ (x)" hidden="false" targetId="ef9b-6c67-7099-f69b" type="rule"/>
        <infoLink id="ea89-97a1-23a0-4645" name="Persistent" hidden="false" targetId="d025-4458-a03b-a25a" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="0a9f-cc26-b5fb-9879" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="facb-bb2f-1a07-ea80" name="Trench Sweeper Laser" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="a834-992e-6a00-f409" name="Trench Sweeper Laser" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">6&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">D10+1</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Pack</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">LZ (Stream), Underslung</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="8c04-e696-a545-6411" name="Pack" hidden="false" targetId="ced3-3b39-aacc-837a" type="rule"/>
        <infoLink id="54dd-e370-ed6c-6a0b" name="LZ (x)" hidden="false" targetId="ef9b-6c67-7099-f69b" type="rule"/>
        <infoLink id="22da-605d-e4f3-f5a2" name="Underslung" hidden="false" targetId="8637-8f6c-681f-3bb3" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="bbce-1c1b-6a06-10bc" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="7088-20ed-975f-3ff3" name="Chem Grenade" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="2495-98c6-27ca-efc1" name="Chem Grenade" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">8&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">3xD6</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Pack</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">LZ (2&quot;), Persistent</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="b504-240a-3f52-b7e4" name="Pack" hidden="false" targetId="ced3-3b39-aacc-837a" type="rule"/>
        <infoLink id="862b-0cb4-40f3-3800" name="LZ (x)" hidden="false" targetId="ef9b-6c67-7099-f69b" type="rule"/>
        <infoLink id="5753-9f7a-6275-fe23" name="Persistent" hidden="false" targetId="d025-4458-a03b-a25a" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="ae60-267e-8c58-0549" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="0a32-9e8f-db56-99d8" name="Sprite Reconnaissance Skimmer" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="ac92-ecd4-958d-dcd2" name="Sprite" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">2</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">6&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">As rider +1</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">6+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">As rider/5+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">8+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Hover/18&quot;, Retaliate</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="b342-7c54-579f-12be" name="Sprite Reconnaissance Skimmer" hidden="false">
          <description>The rider stays mounted and has no special move but hover. He can fire a Squad weapon in place of the Spitball.</description>
        </rule>
      </rules>
      <infoLinks>
        <infoLink id="53d9-7b1b-3b78-e2c0" name="Hover/x" hidden="false" targetId="42ea-fd43-71f8-7e09" type="rule"/>
        <infoLink id="c4bf-0ffe-db78-5f6f" name="Retaliate" hidden="false" targetId="bf73-9ae0-cfaa-021e" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="d966-6cad-2ecd-766c" name="General Issue Equipment" hidden="false" targetId="d088-b200-adbb-6e4a" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="cc17-33c3-390c-3511" name="Spitball Rocket Launcher" hidden="false" collective="false" import="true" targetId="cfb7-fdbd-687b-6d69" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="56f0-7f3a-583a-9771" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="f5f0-c9b1-08ef-20c3" type="max"/>
          </constraints>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="4b26-64ff-a3f8-8958" name="Drop Capsule" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="c8bb-3a53-4a3a-2359" name="Drop Capsule" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">+1</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">Burn</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">-</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">6+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">3+/5+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">9+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">No Flinch</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="801a-071f-7685-c643" name="Aero-Braking" hidden="false" targetId="9531-e0c5-6274-ef94" type="rule"/>
        <infoLink id="a61b-6d53-81a1-1cf1" name="Quick Delivery" hidden="false" targetId="1598-4842-ec8b-7843" type="rule"/>
        <infoLink id="497b-b559-fa06-677d" name="Unit Upgrade" hidden="false" targetId="a073-4b9f-02ab-ecfa" type="rule"/>
        <infoLink id="b9e2-4864-0c9b-d06c" name="No Flinch" hidden="false" targetId="9fd2-1efe-6cfb-f74a" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="c3b5-fc56-f5d9-68a6" name="General Issue Equipment" hidden="false" targetId="d088-b200-adbb-6e4a" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="ef73-f229-dde2-a4aa" name="M8 Ape Marauder Suit" hidden="false" collective="false" import="true" type="upgrade">
      <infoLinks>
        <infoLink id="3d7e-609a-aa71-306c" name="Autoloaders" hidden="false" targetId="4b76-ba47-0d04-85b2" type="rule"/>
        <infoLink id="05ed-60e8-dd36-a04c" name="Lock and Load" hidden="false" targetId="e0ab-9316-2d60-fcac" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="a722-f958-16ba-cdd4" name="Marauder Suits" hidden="false" targetId="f383-e4ca-e2d9-c016" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="662e-86fa-c6f3-53ed" name="Morita Ape Special" hidden="false" collective="false" import="true" targetId="8d19-1b8c-819b-e1b0" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="ab0c-b99b-3c1f-e168" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="d541-645e-2687-7b00" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="d509-4fc1-14a4-5e0a" name="Hellseed Y-Rack" hidden="false" collective="false" import="true" targetId="e1f7-7ccf-5cb6-20e9" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="1e56-9f3b-c3a7-2603" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="bbab-186b-c81d-dd51" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="eaef-7af2-db26-9a63" name="Derringer Light Rotary Cannon" hidden="false" collective="false" import="true" targetId="0f45-edde-ca4d-55ce" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="62a9-355c-e5e3-0ef5" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="5f19-97b1-f169-6f50" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="5cba-6232-9cda-5eee" name="Trip Hammer Mortar" hidden="false" collective="false" import="true" targetId="abf7-8d60-f817-f4d6" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="0d62-e8ff-1a52-ade1" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="2613-0c2d-52c6-5b54" type="max"/>
          </constraints>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="e9bc-f8f2-6cfb-9e33" name="M9 Chickenhawk Marauder Suit" hidden="false" collective="false" import="true" type="upgrade">
      <infoLinks>
        <infoLink id="3f75-012d-0acf-92e5" name="Autoloaders" hidden="false" targetId="4b76-ba47-0d04-85b2" type="rule"/>
        <infoLink id="e540-3144-7f9e-3fea" name="Lock and Load" hidden="false" targetId="e0ab-9316-2d60-fcac" type="rule"/>
        <infoLink id="ccfb-647c-5b14-703e" name="Poor Balance" hidden="false" targetId="669d-87ee-a070-f6f0" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="dcb8-2c9c-47a4-3ee7" name="Marauder Suits" hidden="false" targetId="f383-e4ca-e2d9-c016" primary="false"/>
      </categoryLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="123d-995a-e8df-32c3" name="Hard Point 4" hidden="false" collective="false" import="true">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="e6c9-f331-6f87-76a4" type="max"/>
          </constraints>
          <entryLinks>
            <entryLink id="0b24-4888-4e15-026c" name="Inferno Support Flamer" hidden="false" collective="false" import="true" targetId="8bc1-c2b7-b50a-de02" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <categoryLinks>
                <categoryLink id="dceb-732b-4fa0-57ec" name="selections" hidden="false" targetId="117b-a9df-54aa-f008" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="20"/>
              </costs>
            </entryLink>
            <entryLink id="83bf-0840-a910-03b3" name="Twin .50 Autocannon" hidden="false" collective="false" import="true" targetId="45c8-9287-acc8-70ac" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <categoryLinks>
                <categoryLink id="9017-1573-554b-a37e" name="selections" hidden="false" targetId="117b-a9df-54aa-f008" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="20"/>
              </costs>
            </entryLink>
          </entryLinks>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="015b-97ca-0ac8-37d7" name="Javelin Missile Launcher" hidden="false" collective="false" import="true" targetId="88c7-42a6-935b-7575" type="selectionEntry">
          <modifiers>
            <modifier type="decrement" field="35b4-c003-c8bb-7b93" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c504-f906-92cc-d448" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="a9b1-b908-0797-0940" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c504-f906-92cc-d448" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="35b4-c003-c8bb-7b93" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="a9b1-b908-0797-0940" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="bbc3-6aff-9e0f-f109" name="Sixgun Rotary Cannon" hidden="false" collective="false" import="true" targetId="06b3-5c5b-e94d-d2ac" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="9d37-55d7-64f2-3f0e" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="5ec7-46be-4b8a-b697" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="5ffd-c4e4-d0d9-ca83" name="Blizzard Missile Pack" hidden="false" collective="false" import="true" targetId="9b19-5e8a-6e68-9376" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="c15d-82b9-9a75-b6cb" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="880a-cdcb-1d28-ae2b" name="selections" hidden="false" targetId="117b-a9df-54aa-f008" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="30"/>
          </costs>
        </entryLink>
        <entryLink id="6d26-3948-93a9-35cc" name="Rapier AA Missile Launcher" hidden="false" collective="false" import="true" targetId="c504-f906-92cc-d448" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="9403-0871-47e7-15ab" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="5f15-7824-c213-0f12" name="selections" hidden="false" targetId="117b-a9df-54aa-f008" primary="false"/>
            <categoryLink id="86d8-b905-f799-67eb" name="Rapier AA Missile Launcher" hidden="false" targetId="44fb-7971-c08b-fda8" primary="false"/>
            <categoryLink id="d4c9-97bb-8276-411b" name="Rapier AA Missile Launcher" hidden="false" targetId="6a6a-f98c-8e13-ae23" primary="false"/>
          </categoryLinks>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="72e7-07be-be81-4270" name="Atomic Pee-Wee Munition" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="6a75-952d-62e5-6be9" name="Atomic Pee-Wee Munition" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">Dropped, Launched 60&quot;, Placed</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">3xD10+4</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">One-Shot!</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Flame, Killshot, LZ (5&quot;), Multihit, (Remote if Placed)</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="e3f3-33cc-252c-4b88" name="Remote" hidden="false" targetId="b514-f6d1-b5cc-921e" type="rule"/>
        <infoLink id="3a07-3994-4208-19f0" name="One-Shot!" hidden="false" targetId="4461-d037-8b4d-fbd1" type="rule"/>
        <infoLink id="e1f9-a68e-4d78-d3f2" name="Flame" hidden="false" targetId="7a44-9068-c782-339f" type="rule"/>
        <infoLink id="2cab-3447-608f-5423" name="Killshot" hidden="false" targetId="1f15-19ed-20e7-f4ef" type="rule"/>
        <infoLink id="5caf-c264-798e-ca2e" name="LZ (x)" hidden="false" targetId="ef9b-6c67-7099-f69b" type="rule"/>
        <infoLink id="9dbb-a5ae-6f7b-573d" name="Multihit" hidden="false" targetId="2885-14b0-605c-4a4f" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="5692-9032-a43f-e1cd" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="b2a3-c9da-7e16-4981" name="Dirty Fighter" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="15cf-ff8f-d0f5-763b" name="Qualities" hidden="false" targetId="2ff6-bd7c-b609-9331" primary="false"/>
        <categoryLink id="27b8-8a0b-336b-fe5e" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="20b8-2e45-5330-9b1e" name="Fast Mover" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="fddf-8316-bd21-0997" name="Qualities" hidden="false" targetId="2ff6-bd7c-b609-9331" primary="false"/>
        <categoryLink id="63de-23bd-1c98-300e" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="d061-6371-1ff0-031b" name="Fire King" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="a0ea-f3a3-635d-26b9" name="Fire King" hidden="false">
          <description>His unit re-rolls damage dice for shooting while in his command range.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="1feb-3321-81e7-eb85" name="Qualities" hidden="false" targetId="2ff6-bd7c-b609-9331" primary="false"/>
        <categoryLink id="223e-48cf-bc0b-a18a" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="32a6-6cc1-bc71-c173" name="Heroic Surge!" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="2f0c-96d5-661e-e774" name="Heroic Surge!" hidden="false">
          <description>Once a game, a third action for this model alone.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="e225-0e07-9b01-e220" name="Qualities" hidden="false" targetId="2ff6-bd7c-b609-9331" primary="false"/>
        <categoryLink id="318a-b917-de7f-d984" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="8d42-aecd-9d7b-0622" name="Jumpball Player!" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="595b-61b4-64d5-698d" name="Jumpball Player!" hidden="false">
          <description>Once a game, dodge saves +2 for a turn.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="48bc-70e7-377e-f203" name="Qualities" hidden="false" targetId="2ff6-bd7c-b609-9331" primary="false"/>
        <categoryLink id="899c-6709-dafe-f0f5" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="b3fd-1633-1cb7-12a2" name="Protagonist!" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="17c3-662e-5fdc-f3ed" name="Protagonist!" hidden="false">
          <description>Once a game, acts or reacts as though readied.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="1b6c-ffc0-224a-4813" name="Qualities" hidden="false" targetId="2ff6-bd7c-b609-9331" primary="false"/>
        <categoryLink id="7978-c211-ebb5-680c" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="df50-6e47-7401-fa45" name="Rallying Cry" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="32fa-2216-21fc-740f" name="Rallying Cry" hidden="false">
          <description>Models in his command range need not flinch.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="d8d4-d465-8fa7-2541" name="Qualities" hidden="false" targetId="2ff6-bd7c-b609-9331" primary="false"/>
        <categoryLink id="ad43-5b83-2e6b-3a76" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="aac8-72b5-37ef-e4a8" name="Stay Frosty" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="8b7d-aa19-46af-b4c4" name="Stay Frosty" hidden="false">
          <description>Reacts out to 12&quot;.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="12b5-15b0-ec12-bbf6" name="Qualities" hidden="false" targetId="2ff6-bd7c-b609-9331" primary="false"/>
        <categoryLink id="f47a-7ad2-c5d8-53a9" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="bf1d-287a-ae42-c004" name="True Grit" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="780b-d87a-0e90-51d6" name="Qualities" hidden="false" targetId="2ff6-bd7c-b609-9331" primary="false"/>
        <categoryLink id="b75c-b360-d071-4b85" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="bb8b-3a25-fba2-e582" name="Conceal" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="70c8-1773-45b6-3458" name="Conceal" hidden="false">
          <description>Enemies react to his unit only within 8&quot;.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="42cc-1f47-43ae-4700" name="Talents" hidden="false" targetId="cdc5-ffdb-5ac5-58f0" primary="false"/>
        <categoryLink id="8d11-476d-d0dd-1fa5" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="2950-3824-308f-cad3" name="Ego War" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="726b-e6d3-01cd-fbae" name="Ego War" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">36&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">Special</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Internal</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">LZ (4&quot;), Special</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="bb3f-11d7-0072-c49f" name="Ego War" hidden="false">
          <description>Artillery fire that harms no one. Whoever is in the zone neither acts nor reacts for the rest of the turn.</description>
        </rule>
      </rules>
      <infoLinks>
        <infoLink id="3490-0c6d-5700-70ae" name="Internal" hidden="false" targetId="07a9-569c-bba1-b375" type="rule"/>
        <infoLink id="5951-a2a1-adfd-903e" name="LZ (x)" hidden="false" targetId="ef9b-6c67-7099-f69b" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="f678-8e87-21a1-25a7" name="Talents" hidden="false" targetId="cdc5-ffdb-5ac5-58f0" primary="false"/>
        <categoryLink id="51f1-e417-7db3-7cf4" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="3b3f-9096-b646-87dc" name="Id Sending" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="ae9c-5f8b-ee89-f9a1" name="Id Sending" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">36&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">D6+1</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Infinite</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Accurate</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="c2e1-40b9-cdfb-a6c2" name="Id Sending" hidden="false">
          <description>A shot that needs no line of sight.</description>
        </rule>
      </rules>
      <infoLinks>
        <infoLink id="1e84-90a9-cf9f-d111" name="Infinite" hidden="false" targetId="d749-060d-63fc-f12a" type="rule"/>
        <infoLink id="70d3-498b-b627-cc6b" name="Accurate" hidden="false" targetId="ad06-8de0-5b30-8081" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="f564-fe27-c57c-80d8" name="Talents" hidden="false" targetId="cdc5-ffdb-5ac5-58f0" primary="false"/>
        <categoryLink id="4f4b-8e8e-d105-1d01" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="31a8-40ff-0e5b-fd08" name="Rupture" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="58fd-5a74-5686-f0e7" name="Rupture" hidden="false">
          <description>Ready action: roll off on D10s with any enemy model; the loser takes the difference in hits. Enhanced: re-roll.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="24ce-8d80-c908-6dc4" name="Talents" hidden="false" targetId="cdc5-ffdb-5ac5-58f0" primary="false"/>
        <categoryLink id="08ac-f0e6-09da-0132" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="c94f-b3a8-36c6-8639" name="Enhanced" hidden="false" collective="false" import="true" targetId="8e9a-680b-0e10-2820" type="selectionEntry">
          <modifiers>
            <modifier type="decrement" field="ef6f-4fc6-aba6-9f86" value="20">
              <conditions>
                <condition field="selections" scope="dad0-4ffc-4c68-f3b4" value="0" shared="true" includeChildSelections="false" childId="a762-6415-15bf-7d05" type="instanceOf"/>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="8250-0b9d-e50f-50d1" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="965c-6ace-881b-e4e4" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="3d70-64ef-c927-c5a7" name="20 points" hidden="false" targetId="4d53-f0ba-acb8-4b06" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="20"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="6b05-ce6e-f7be-e84b" name="Sense Presence" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="5dcb-546f-2731-bc23" name="Sense Presence" hidden="false">
          <description>Reacts out to 10+D6&quot;, and so do friends in his command range. Enhanced: re-roll the D6.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="3d32-7dd2-276c-e0c3" name="Talents" hidden="false" targetId="cdc5-ffdb-5ac5-58f0" primary="false"/>
        <categoryLink id="4076-38e4-51d6-d716" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="8c3a-0eb4-5a9c-afa3" name="Enhanced" hidden="false" collective="false" import="true" targetId="8e9a-680b-0e10-2820" type="selectionEntry">
          <modifiers>
            <modifier type="decrement" field="ef6f-4fc6-aba6-9f86" value="20">
              <conditions>
                <condition field="selections" scope="dad0-4ffc-4c68-f3b4" value="0" shared="true" includeChildSelections="false" childId="a762-6415-15bf-7d05" type="instanceOf"/>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="8250-0b9d-e50f-50d1" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="11d8-1db6-eeed-284a" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="bd77-b0f6-762e-f8a3" name="20 points" hidden="false" targetId="4d53-f0ba-acb8-4b06" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="20"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="e691-3ac6-0166-68cb" name="Shield!" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="3a7b-ccdb-d17d-f057" name="Shield!" hidden="false">
          <description>Once a game, a Ready action: soaks up four hits within 6&quot;, and then he must save or take a hit. Enhanced: six hits.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="d608-176b-5295-c688" name="Talents" hidden="false" targetId="cdc5-ffdb-5ac5-58f0" primary="false"/>
        <categoryLink id="8e28-f7b0-de42-a6d9" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="2837-e0a0-d78e-c2aa" name="Enhanced" hidden="false" collective="false" import="true" targetId="8e9a-680b-0e10-2820" type="selectionEntry">
          <modifiers>
            <modifier type="decrement" field="ef6f-4fc6-aba6-9f86" value="20">
              <conditions>
                <condition field="selections" scope="dad0-4ffc-4c68-f3b4" value="0" shared="true" includeChildSelections="false" childId="a762-6415-15bf-7d05" type="instanceOf"/>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="8250-0b9d-e50f-50d1" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="d5a4-0ccb-aa9e-4ffd" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="403a-94ad-f598-b9dc" name="20 points" hidden="false" targetId="4d53-f0ba-acb8-4b06" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="20"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="0745-50c0-1306-dbbd" name="Suggestion" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="9355-5153-ec53-56f1" name="Suggestion" hidden="false">
          <description>Ready action: on a 4+ a unit takes an action that he names; -1 if unseen, -1 if an enemy. Enhanced: re-roll.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="f081-c7e7-f412-d78b" name="Talents" hidden="false" targetId="cdc5-ffdb-5ac5-58f0" primary="false"/>
        <categoryLink id="f9a0-c220-a7a6-2b30" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="7cc7-985e-2973-fd57" name="Enhanced" hidden="false" collective="false" import="true" targetId="8e9a-680b-0e10-2820" type="selectionEntry">
          <modifiers>
            <modifier type="decrement" field="ef6f-4fc6-aba6-9f86" value="20">
              <conditions>
                <condition field="selections" scope="dad0-4ffc-4c68-f3b4" value="0" shared="true" includeChildSelections="false" childId="a762-6415-15bf-7d05" type="instanceOf"/>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="8250-0b9d-e50f-50d1" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="67cb-dc90-c217-5264" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="e712-cf76-80f7-fc09" name="20 points" hidden="false" targetId="4d53-f0ba-acb8-4b06" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="20"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="70f3-71ab-e1bc-9766" name="Tremor" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="d67f-f704-e838-0b16" name="Tremor" hidden="false">
          <description>Ready action: models within 6&quot; flinch, and tunnellers within 12&quot; suffer D6 damage. Enhanced: re-roll.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="cf4c-2286-064b-2862" name="Talents" hidden="false" targetId="cdc5-ffdb-5ac5-58f0" primary="false"/>
        <categoryLink id="e466-0493-e60b-7194" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="4a1e-cbd1-0244-5c0a" name="Enhanced" hidden="false" collective="false" import="true" targetId="8e9a-680b-0e10-2820" type="selectionEntry">
          <modifiers>
            <modifier type="decrement" field="ef6f-4fc6-aba6-9f86" value="20">
              <conditions>
                <condition field="selections" scope="dad0-4ffc-4c68-f3b4" value="0" shared="true" includeChildSelections="false" childId="a762-6415-15bf-7d05" type="instanceOf"/>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="8250-0b9d-e50f-50d1" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="7ab8-28fd-c9f7-fd6e" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="ba32-a977-f61c-da8e" name="20 points" hidden="false" targetId="4d53-f0ba-acb8-4b06" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="20"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="294e-8286-2ccb-33a1" name="Warning" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="59f2-2360-0c45-efdb" name="Warning" hidden="false">
          <description>Saves +1. Enhanced: for friends in command range too, but each such use costs him a hit on a 4+.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="ffcf-426f-0562-40c1" name="Talents" hidden="false" targetId="cdc5-ffdb-5ac5-58f0" primary="false"/>
        <categoryLink id="c65f-6dd8-1487-c137" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="8ed6-ab6a-e26d-ef2f" name="Enhanced" hidden="false" collective="false" import="true" targetId="8e9a-680b-0e10-2820" type="selectionEntry">
          <modifiers>
            <modifier type="decrement" field="ef6f-4fc6-aba6-9f86" value="10">
              <conditions>
                <condition field="selections" scope="dad0-4ffc-4c68-f3b4" value="0" shared="true" includeChildSelections="false" childId="a762-6415-15bf-7d05" type="instanceOf"/>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="8250-0b9d-e50f-50d1" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="2cee-d67e-cf4a-7cfe" type="max"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="10"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="3222-0145-94f9-d17a" name="Armourer" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="457c-0a77-32ca-99d0" name="Armourer" hidden="false">
          <description>His unit never runs out of ammo on Alert Status.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="4da8-977c-dd42-edd9" name="Training" hidden="false" targetId="f471-a85e-2caa-0d79" primary="false"/>
        <categoryLink id="9d19-84dc-3930-a1ae" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="4f35-f0cb-8621-b7ba" name="Artillery Corps" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="9518-a4a5-f4c6-c7ee" name="Artillery Corps" hidden="false">
          <description>His unit can re-roll one deviation die.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="f826-4986-8b23-adab" name="Training" hidden="false" targetId="f471-a85e-2caa-0d79" primary="false"/>
        <categoryLink id="08c2-bde8-d781-1796" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="592c-065e-998d-4956" name="Close Combat Expert" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="c15b-7e35-3275-88ea" name="Close Combat Expert" hidden="false">
          <description>Re-rolls Close Combat dice when he charges.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="bf93-1483-a226-1019" name="Training" hidden="false" targetId="f471-a85e-2caa-0d79" primary="false"/>
        <categoryLink id="e158-ee8b-df79-1860" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="73ab-3714-4fc7-2321" name="Demolitions" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="5d96-741f-8004-8140" name="Demolitions" hidden="false">
          <description>Re-rolls the damage of Remote weapons that he placed.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="de51-192d-3534-a1d6" name="Training" hidden="false" targetId="f471-a85e-2caa-0d79" primary="false"/>
        <categoryLink id="d13c-3e92-42ca-71d2" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="fb5a-50fa-9015-70b1" name="Engineer" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="c947-0f18-492d-bed8" name="Engineer" hidden="false">
          <description>Ready action: on a 4+, restores a hit to a multihit model at point blank range.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="ceb0-e43d-464f-8ca2" name="Training" hidden="false" targetId="f471-a85e-2caa-0d79" primary="false"/>
        <categoryLink id="2106-0bf4-d665-7e28" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="91f0-db71-0a27-3ab1" name="Fleet Liaison" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="306f-cbdd-0da6-74fa" name="Fleet Liaison" hidden="false">
          <description>His player picks who goes first in the Air phase.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="f0fe-5c46-8a91-202e" name="Training" hidden="false" targetId="f471-a85e-2caa-0d79" primary="false"/>
        <categoryLink id="6a93-f0b0-0909-fc57" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="3404-f260-2b0f-cd0f" name="K9 Corps" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="083b-cdc0-0b41-56bc" name="K9 Neodog" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">1</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">6&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">D6+1</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">2+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">-/2+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">3+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">-</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="4005-1f47-d560-900a" name="Caleb Bond" hidden="false" targetId="d33a-7fa1-7a9b-7432" type="rule"/>
        <infoLink id="d26b-64f4-d915-187d" name="Forward Reconnaissance" hidden="false" targetId="32af-c212-3071-036e" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="05bf-4d57-5e39-3f25" name="Training" hidden="false" targetId="f471-a85e-2caa-0d79" primary="false"/>
        <categoryLink id="bf47-a7f3-ddd5-42b9" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="31a9-d39f-7ec0-2864" name="Medic" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="d3a3-0138-31f7-1115" name="Medic" hidden="false">
          <description>Can rush to a casualty in command range and tend it. Roll each turn: on a 6 it recovers, on a 1 it is lost.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="d9e1-6ae9-eb17-1aa1" name="Training" hidden="false" targetId="f471-a85e-2caa-0d79" primary="false"/>
        <categoryLink id="3d3f-bd97-83dd-fd34" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="d8e9-8df3-83a4-ab6f" name="Pathfinder" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="c39f-2593-2a1d-f0f8" name="Pathfinder" hidden="false">
          <description>In the first turn nothing reacts to his unit, unless it has a Marauder suit.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="1603-c638-4964-6932" name="Training" hidden="false" targetId="f471-a85e-2caa-0d79" primary="false"/>
        <categoryLink id="3b95-523e-7477-4496" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="678b-2809-7399-1502" name="Sniper" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="e0aa-1925-81ee-42cd" name="Sniper" hidden="false">
          <description>Re-rolls one damage die when he shoots, but not for Artillery fire.</description>
        </rule>
      </rules>
      <categoryLinks>
        <categoryLink id="71a8-4c8d-fd5a-bcb9" name="Training" hidden="false" targetId="f471-a85e-2caa-0d79" primary="false"/>
        <categoryLink id="bf21-36a1-5f0c-1f99" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="e2b4-670a-963e-3e43" name="SICON Military Intelligence" hidden="false" collective="false" import="true" type="upgrade">
      <rules>
        <rule id="d569-6599-8bd8-9f10" name="SICON Military Intelligence" hidden="false">
          <description>The army buys its support as if its Priority Level were one higher.</description>
        </rule>
      </rules>
      <infoLinks>
        <infoLink id="62d0-8c16-cca7-ef16" name="Atomic Protocols" hidden="false" targetId="1e59-b6aa-b6a6-e556" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="439b-e516-577e-c97b" name="Training" hidden="false" targetId="f471-a85e-2caa-0d79" primary="false"/>
        <categoryLink id="1fcf-e786-63ea-527c" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="4ea6-1a28-de2e-6f3d" name="Sergeant" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="709d-e59b-d5ca-1b61" name="Sergeant" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <modifiers>
            <modifier type="set" field="c34d-a6c5-a681-0082" value="3">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="c34d-a6c5-a681-0082" value="3">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="5&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="5&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="6&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="ae72-a6e8-c2f8-8fdf" value="2xD10">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="ae72-a6e8-c2f8-8fdf" value="D6">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="7+">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="6+">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="5+">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="8+">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="7+">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="304c-af81-0f1a-59b2" value="3+">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="304c-af81-0f1a-59b2" value="3+">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="10+">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="9+">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="8+">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="11+">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="10+">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/8&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/10&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/12&quot;, Parry">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/12&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/13&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/18&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/8&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/8&quot;, Piercing/1, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/9&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/14&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/10&quot;, Parry">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/10&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/11&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/16&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/12&quot;, Parry, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/13&quot;, Parry">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/18&quot;, Parry">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/13&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/18&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/19&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/8&quot;, Piercing/1, Parry, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/9&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/14&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/9&quot;, Piercing/1, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/14&quot;, Piercing/1, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/15&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/10&quot;, Parry, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/11&quot;, Parry">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/16&quot;, Parry">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/11&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/16&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/17&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/13&quot;, Parry, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/18&quot;, Parry, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/19&quot;, Parry">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/19&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/9&quot;, Piercing/1, Parry, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/14&quot;, Piercing/1, Parry, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/15&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/15&quot;, Piercing/1, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/11&quot;, Parry, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/16&quot;, Parry, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/17&quot;, Parry">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/17&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/19&quot;, Parry, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/15&quot;, Piercing/1, Parry, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/17&quot;, Parry, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">1</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">4&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">D6</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">4+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">4+/6+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">7+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Jump/12&quot;</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="61f5-172b-3136-0910" name="Jump/x" hidden="false" targetId="356c-1675-a9ae-2b21" type="rule"/>
        <infoLink id="3321-a28d-8309-678e" name="Hits/x" hidden="false" targetId="742d-f11b-d025-c636" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="lessThan"/>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="956d-12ec-e649-40c0" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="lessThan"/>
                    <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="3294-966f-be44-6c9e" name="Parry" hidden="false" targetId="41f7-b250-a7f9-31ee" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="7abb-93ac-17be-f5e1" name="Climb/x" hidden="false" targetId="6bbc-ef8e-6888-8e3e" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
      </infoLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="95ab-1951-1155-4825" name="Special Weapon" hidden="false" collective="false" import="true">
          <modifiers>
            <modifier type="set" field="2858-a0a3-54cc-44c7" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="b06f-70c1-8dff-55d8" type="max"/>
            <constraint field="selections" scope="ef7d-df85-f615-6a7a" value="2" shared="true" includeChildSelections="true" id="b097-3181-899c-ea61" type="max">
              <comment>Limit of the rulebook []: Too many: models with Special Weapon</comment>
            </constraint>
            <constraint field="selections" scope="parent" value="-1" shared="true" includeChildSelections="false" id="2858-a0a3-54cc-44c7" type="max">
              <comment>Limit of the rulebook [ST-23]: A model that takes a Marauder suit gives up its power suit&apos;s weapons and pack</comment>
            </constraint>
          </constraints>
          <entryLinks>
            <entryLink id="f6e2-5541-0965-e2d2" name="Morita Sniper Rifle" hidden="false" collective="false" import="true" targetId="ebf8-aab0-2a1c-b701" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <categoryLinks>
                <categoryLink id="65bb-d3db-1115-497a" name="Special Weapon" hidden="false" targetId="c1da-2533-37fb-5bc0" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="5"/>
              </costs>
            </entryLink>
            <entryLink id="d36f-debd-f0ba-a944" name="Hel Infantry Flamer" hidden="false" collective="false" import="true" targetId="e680-210b-808f-e5c1" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <categoryLinks>
                <categoryLink id="5f5b-54c0-cf53-c295" name="Marauder Suits or Special Weapon" hidden="false" targetId="6b9e-837c-e320-e581" primary="false"/>
                <categoryLink id="6e4f-4716-ac53-8063" name="Special Weapon" hidden="false" targetId="c1da-2533-37fb-5bc0" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="10"/>
              </costs>
            </entryLink>
            <entryLink id="3af9-300c-b1f0-5252" name="Triple Thud Grenade Launcher" hidden="false" collective="false" import="true" targetId="28bd-9399-a545-46ab" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <categoryLinks>
                <categoryLink id="ddf0-0039-e527-d4cd" name="Marauder Suits or Special Weapon" hidden="false" targetId="6b9e-837c-e320-e581" primary="false"/>
                <categoryLink id="8820-2acc-e62e-2a7f" name="Special Weapon" hidden="false" targetId="c1da-2533-37fb-5bc0" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="20"/>
              </costs>
            </entryLink>
            <entryLink id="c9fd-7602-0b45-c93a" name="Javelin Missile Launcher" hidden="false" collective="false" import="true" targetId="88c7-42a6-935b-7575" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <categoryLinks>
                <categoryLink id="817f-72ee-6fab-4bf1" name="Marauder Suits or Special Weapon" hidden="false" targetId="6b9e-837c-e320-e581" primary="false"/>
                <categoryLink id="ae4c-259f-cf0b-d670" name="Special Weapon" hidden="false" targetId="c1da-2533-37fb-5bc0" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="40"/>
              </costs>
            </entryLink>
            <entryLink id="ad2a-f8c5-c0df-938a" name="Rapier AA Missile Launcher" hidden="false" collective="false" import="true" targetId="c504-f906-92cc-d448" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <categoryLinks>
                <categoryLink id="c1cc-6c54-c1a9-822d" name="Marauder Suits or Special Weapon" hidden="false" targetId="6b9e-837c-e320-e581" primary="false"/>
                <categoryLink id="da01-55ae-e006-b709" name="Special Weapon" hidden="false" targetId="c1da-2533-37fb-5bc0" primary="false"/>
                <categoryLink id="34d2-934b-e048-e77d" name="Rapier AA Missile Launcher" hidden="false" targetId="44fb-7971-c08b-fda8" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="40"/>
              </costs>
            </entryLink>
          </entryLinks>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="b79f-2b03-883e-e2fc" name="Morita Assault Rifle" hidden="false" collective="false" import="true" targetId="e47f-333a-6f3f-09fc" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="3bb5-936c-3902-4180" value="0">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="3bb5-936c-3902-4180" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c1da-2533-37fb-5bc0" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
              </conditions>
            </modifier>
            <modifier type="set" field="20e8-523e-85d3-96a6" value="0">
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="20e8-523e-85d3-96a6" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="c1da-2533-37fb-5bc0" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="3bb5-936c-3902-4180" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="20e8-523e-85d3-96a6" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="e1a4-deb7-39c2-e546" name="Underslung Grenade Launcher" hidden="false" collective="false" import="true" targetId="613f-5ce9-7219-dda0" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="9b52-cab9-7ed9-2528" value="0">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="6b9e-837c-e320-e581" type="atLeast"/>
                    <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="43b2-f46d-0430-c320" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="set" field="4923-fc66-1429-94cc" value="0">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="false" childId="6b9e-837c-e320-e581" type="atLeast"/>
                    <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="43b2-f46d-0430-c320" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="9b52-cab9-7ed9-2528" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="4923-fc66-1429-94cc" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="8403-2975-fe46-0a4f" name="Marauder Suits" hidden="false" collective="false" import="true" targetId="7d67-83f8-62bc-868d" type="selectionEntryGroup"/>
        <entryLink id="3711-045a-157e-5d18" name="Atomic Pee-Wee Munition" hidden="false" collective="false" import="true" targetId="bfe5-c6ac-8960-b479" type="selectionEntryGroup"/>
        <entryLink id="2c93-cf20-0273-e124" name="Qualities" hidden="false" collective="false" import="true" targetId="711b-8181-b8b0-f9d4" type="selectionEntryGroup"/>
        <entryLink id="c2ed-9f7a-3eca-8072" name="Talents" hidden="false" collective="false" import="true" targetId="233e-99e5-5325-0ac1" type="selectionEntryGroup"/>
        <entryLink id="f708-0478-5889-9a50" name="Training" hidden="false" collective="false" import="true" targetId="4499-6ec2-ddf4-2661" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="0dcf-3ee8-23a7-abcd" name="Corporal" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="d69a-352c-da89-ceb4" name="Corporal" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <modifiers>
            <modifier type="set" field="c34d-a6c5-a681-0082" value="3">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="c34d-a6c5-a681-0082" value="3">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="5&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="5&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="6&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="ae72-a6e8-c2f8-8fdf" value="2xD10">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="ae72-a6e8-c2f8-8fdf" value="D6">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="7+">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="6+">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="5+">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="8+">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="7+">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="304c-af81-0f1a-59b2" value="3+">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="304c-af81-0f1a-59b2" value="3+">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="10+">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="9+">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="8+">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="11+">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="10+">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/8&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/10&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/12&quot;, Parry">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/12&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/13&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/18&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/8&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/8&quot;, Piercing/1, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/9&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/14&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/10&quot;, Parry">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/10&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/11&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/16&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/12&quot;, Parry, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/13&quot;, Parry">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/18&quot;, Parry">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/13&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/18&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/19&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/8&quot;, Piercing/1, Parry, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/9&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/14&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/9&quot;, Piercing/1, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/14&quot;, Piercing/1, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/15&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/10&quot;, Parry, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/11&quot;, Parry">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/16&quot;, Parry">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/11&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/16&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/17&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/13&quot;, Parry, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/18&quot;, Parry, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/19&quot;, Parry">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/19&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/9&quot;, Piercing/1, Parry, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/14&quot;, Piercing/1, Parry, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/15&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/15&quot;, Piercing/1, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/11&quot;, Parry, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/16&quot;, Parry, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/17&quot;, Parry">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/17&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/19&quot;, Parry, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/15&quot;, Piercing/1, Parry, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/17&quot;, Parry, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">1</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">4&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">D6</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">4+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">4+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">7+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Jump/12&quot;</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="abc6-078b-9e25-7898" name="Jump/x" hidden="false" targetId="356c-1675-a9ae-2b21" type="rule"/>
        <infoLink id="0155-5ff6-4e52-cdb5" name="Hits/x" hidden="false" targetId="742d-f11b-d025-c636" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="lessThan"/>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="8aa8-bc30-f338-0198" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="lessThan"/>
                    <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="bde3-ce76-2132-46c3" name="Parry" hidden="false" targetId="41f7-b250-a7f9-31ee" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="6077-afad-edb8-1750" name="Climb/x" hidden="false" targetId="6bbc-ef8e-6888-8e3e" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
      </infoLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="4b10-da2f-2a24-0f64" name="Special Weapon" hidden="false" collective="false" import="true">
          <modifiers>
            <modifier type="decrement" field="1433-de11-ebf9-5f80" value="1">
              <repeats>
                <repeat field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="true" childId="95ab-1951-1155-4825" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="set" field="70e2-f43c-01ee-3c73" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="9c06-e4cd-bb5d-6488" type="max"/>
            <constraint field="selections" scope="ef7d-df85-f615-6a7a" value="2" shared="true" includeChildSelections="true" id="1433-de11-ebf9-5f80" type="max">
              <comment>Limit of the rulebook []: Too many: models with Special Weapon</comment>
            </constraint>
            <constraint field="selections" scope="parent" value="-1" shared="true" includeChildSelections="false" id="70e2-f43c-01ee-3c73" type="max">
              <comment>Limit of the rulebook [ST-23]: A model that takes a Marauder suit gives up its power suit&apos;s weapons and pack</comment>
            </constraint>
          </constraints>
          <entryLinks>
            <entryLink id="09a7-fd4d-e08f-a33e" name="Morita Sniper Rifle" hidden="false" collective="false" import="true" targetId="ebf8-aab0-2a1c-b701" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <categoryLinks>
                <categoryLink id="36a9-d217-9744-e399" name="Special Weapon" hidden="false" targetId="a69b-0939-e1a9-40ee" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="5"/>
              </costs>
            </entryLink>
            <entryLink id="ca23-8904-048b-4e25" name="Hel Infantry Flamer" hidden="false" collective="false" import="true" targetId="e680-210b-808f-e5c1" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <categoryLinks>
                <categoryLink id="f271-6da8-3a2a-a882" name="Marauder Suits or Special Weapon" hidden="false" targetId="cd19-6c49-a455-6853" primary="false"/>
                <categoryLink id="0658-d19b-4e1e-428d" name="Special Weapon" hidden="false" targetId="a69b-0939-e1a9-40ee" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="10"/>
              </costs>
            </entryLink>
            <entryLink id="fc58-e8f0-e769-4c34" name="Triple Thud Grenade Launcher" hidden="false" collective="false" import="true" targetId="28bd-9399-a545-46ab" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <categoryLinks>
                <categoryLink id="6b2f-4ba4-1940-110d" name="Marauder Suits or Special Weapon" hidden="false" targetId="cd19-6c49-a455-6853" primary="false"/>
                <categoryLink id="7f8c-b78f-87bc-c892" name="Special Weapon" hidden="false" targetId="a69b-0939-e1a9-40ee" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="20"/>
              </costs>
            </entryLink>
            <entryLink id="7940-8e7c-043d-364a" name="Javelin Missile Launcher" hidden="false" collective="false" import="true" targetId="88c7-42a6-935b-7575" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <categoryLinks>
                <categoryLink id="088a-5f96-68bc-f557" name="Marauder Suits or Special Weapon" hidden="false" targetId="cd19-6c49-a455-6853" primary="false"/>
                <categoryLink id="05ad-6ba4-9d79-846a" name="Special Weapon" hidden="false" targetId="a69b-0939-e1a9-40ee" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="40"/>
              </costs>
            </entryLink>
            <entryLink id="b7aa-43fa-7904-b256" name="Rapier AA Missile Launcher" hidden="false" collective="false" import="true" targetId="c504-f906-92cc-d448" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <categoryLinks>
                <categoryLink id="f8fa-8d44-bf9e-e0be" name="Marauder Suits or Special Weapon" hidden="false" targetId="cd19-6c49-a455-6853" primary="false"/>
                <categoryLink id="724b-8305-04ff-9c25" name="Special Weapon" hidden="false" targetId="a69b-0939-e1a9-40ee" primary="false"/>
                <categoryLink id="36d5-e370-5fb3-f683" name="Rapier AA Missile Launcher" hidden="false" targetId="44fb-7971-c08b-fda8" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="40"/>
              </costs>
            </entryLink>
          </entryLinks>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="7314-82fd-aca1-774e" name="Morita Assault Rifle" hidden="false" collective="false" import="true" targetId="e47f-333a-6f3f-09fc" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="5bc1-b557-4440-ed1a" value="0">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="5bc1-b557-4440-ed1a" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a69b-0939-e1a9-40ee" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
              </conditions>
            </modifier>
            <modifier type="set" field="8046-84fb-af13-9593" value="0">
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="8046-84fb-af13-9593" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="a69b-0939-e1a9-40ee" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="5bc1-b557-4440-ed1a" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="8046-84fb-af13-9593" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="5674-566c-706c-d1e8" name="Underslung Grenade Launcher" hidden="false" collective="false" import="true" targetId="613f-5ce9-7219-dda0" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="fff4-b859-5979-2e5e" value="0">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="cd19-6c49-a455-6853" type="atLeast"/>
                    <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="43b2-f46d-0430-c320" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="set" field="398c-02f7-1d19-a64d" value="0">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="0dcf-3ee8-23a7-abcd" value="1" shared="true" includeChildSelections="false" childId="cd19-6c49-a455-6853" type="atLeast"/>
                    <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="43b2-f46d-0430-c320" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="fff4-b859-5979-2e5e" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="398c-02f7-1d19-a64d" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="c953-597b-076c-e2bc" name="Marauder Suits" hidden="false" collective="false" import="true" targetId="7d67-83f8-62bc-868d" type="selectionEntryGroup"/>
        <entryLink id="db06-31e2-1846-78cd" name="Atomic Pee-Wee Munition" hidden="false" collective="false" import="true" targetId="bfe5-c6ac-8960-b479" type="selectionEntryGroup"/>
        <entryLink id="1743-fac7-9983-de0b" name="Qualities" hidden="false" collective="false" import="true" targetId="711b-8181-b8b0-f9d4" type="selectionEntryGroup"/>
        <entryLink id="ed20-7a6e-8f86-902a" name="Training" hidden="false" collective="false" import="true" targetId="4499-6ec2-ddf4-2661" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="7435-8e8f-a092-703d" name="Cap Trooper" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="4a43-1fdf-7161-68f0" name="Cap Trooper" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <modifiers>
            <modifier type="set" field="c34d-a6c5-a681-0082" value="3">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="c34d-a6c5-a681-0082" value="3">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="5&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="5&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="6&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="ae72-a6e8-c2f8-8fdf" value="2xD10">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="ae72-a6e8-c2f8-8fdf" value="D6">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="7+">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="6+">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="5+">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="8+">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="7+">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="304c-af81-0f1a-59b2" value="3+">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="304c-af81-0f1a-59b2" value="3+">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="10+">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="9+">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="8+">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="11+">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="10+">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/8&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/10&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/12&quot;, Parry">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/12&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/13&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/18&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/8&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/8&quot;, Piercing/1, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/9&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/14&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/10&quot;, Parry">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/10&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/11&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/16&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/12&quot;, Parry, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/13&quot;, Parry">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/18&quot;, Parry">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/13&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/18&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/19&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/8&quot;, Piercing/1, Parry, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/9&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/14&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/9&quot;, Piercing/1, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/14&quot;, Piercing/1, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/15&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/10&quot;, Parry, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/11&quot;, Parry">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/16&quot;, Parry">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/11&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/16&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/17&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/13&quot;, Parry, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/18&quot;, Parry, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/19&quot;, Parry">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/19&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/9&quot;, Piercing/1, Parry, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/14&quot;, Piercing/1, Parry, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/15&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/15&quot;, Piercing/1, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/11&quot;, Parry, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/16&quot;, Parry, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/17&quot;, Parry">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/17&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Jump/19&quot;, Parry, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/15&quot;, Piercing/1, Parry, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/17&quot;, Parry, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="c107-9941-6203-6ca7" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">1</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">4&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">D6</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">4+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">4+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">7+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Jump/12&quot;</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="455f-2e90-149b-7464" name="Jump/x" hidden="false" targetId="356c-1675-a9ae-2b21" type="rule"/>
        <infoLink id="6d7b-b557-315e-1010" name="Hits/x" hidden="false" targetId="742d-f11b-d025-c636" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="lessThan"/>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="ce66-fde8-85b0-ae24" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ef73-f229-dde2-a4aa" type="lessThan"/>
                    <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="9443-5074-7123-1672" name="Parry" hidden="false" targetId="41f7-b250-a7f9-31ee" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="5c57-1c13-5c49-d03c" name="Climb/x" hidden="false" targetId="6bbc-ef8e-6888-8e3e" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
      </infoLinks>
      <selectionEntryGroups>
        <selectionEntryGroup id="b41b-9ff6-9c1e-7efb" name="Special Weapon" hidden="false" collective="false" import="true">
          <modifiers>
            <modifier type="decrement" field="a219-008f-577e-cd6c" value="1">
              <repeats>
                <repeat field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="true" childId="95ab-1951-1155-4825" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="a219-008f-577e-cd6c" value="1">
              <repeats>
                <repeat field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="true" childId="4b10-da2f-2a24-0f64" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="set" field="9fb8-0ed1-8bb4-5e70" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="a45f-6ce2-c7bd-0336" type="max"/>
            <constraint field="selections" scope="ef7d-df85-f615-6a7a" value="2" shared="true" includeChildSelections="true" id="a219-008f-577e-cd6c" type="max">
              <comment>Limit of the rulebook []: Too many: models with Special Weapon</comment>
            </constraint>
            <constraint field="selections" scope="parent" value="-1" shared="true" includeChildSelections="false" id="9fb8-0ed1-8bb4-5e70" type="max">
              <comment>Limit of the rulebook [ST-23]: A model that takes a Marauder suit gives up its power suit&apos;s weapons and pack</comment>
            </constraint>
          </constraints>
          <entryLinks>
            <entryLink id="642c-5d34-7c08-70ed" name="Morita Sniper Rifle" hidden="false" collective="false" import="true" targetId="ebf8-aab0-2a1c-b701" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <categoryLinks>
                <categoryLink id="f0d4-42fe-051b-aeb9" name="Special Weapon" hidden="false" targetId="94ef-2e24-d3a2-5a44" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="5"/>
              </costs>
            </entryLink>
            <entryLink id="1472-0707-ca72-6dbe" name="Hel Infantry Flamer" hidden="false" collective="false" import="true" targetId="e680-210b-808f-e5c1" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <categoryLinks>
                <categoryLink id="e1a1-bb8e-8f07-3923" name="Marauder Suits or Special Weapon" hidden="false" targetId="ccee-e522-5385-9649" primary="false"/>
                <categoryLink id="b2c9-3b41-782d-5a68" name="Special Weapon" hidden="false" targetId="94ef-2e24-d3a2-5a44" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="10"/>
              </costs>
            </entryLink>
            <entryLink id="7642-709e-5812-574b" name="Triple Thud Grenade Launcher" hidden="false" collective="false" import="true" targetId="28bd-9399-a545-46ab" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <categoryLinks>
                <categoryLink id="b777-c14f-1a4f-7e97" name="Marauder Suits or Special Weapon" hidden="false" targetId="ccee-e522-5385-9649" primary="false"/>
                <categoryLink id="af22-f98f-2db5-cf9e" name="Special Weapon" hidden="false" targetId="94ef-2e24-d3a2-5a44" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="20"/>
              </costs>
            </entryLink>
            <entryLink id="3411-ec38-35b3-e308" name="Javelin Missile Launcher" hidden="false" collective="false" import="true" targetId="88c7-42a6-935b-7575" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <categoryLinks>
                <categoryLink id="2884-dc15-2bcd-2b6b" name="Marauder Suits or Special Weapon" hidden="false" targetId="ccee-e522-5385-9649" primary="false"/>
                <categoryLink id="3cff-fe58-4455-6e96" name="Special Weapon" hidden="false" targetId="94ef-2e24-d3a2-5a44" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="40"/>
              </costs>
            </entryLink>
            <entryLink id="e820-95de-1333-7b3d" name="Rapier AA Missile Launcher" hidden="false" collective="false" import="true" targetId="c504-f906-92cc-d448" type="selectionEntry">
              <modifiers>
                <modifier type="set" field="hidden" value="true">
                  <conditions>
                    <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
                  </conditions>
                </modifier>
              </modifiers>
              <categoryLinks>
                <categoryLink id="3d42-b72f-706a-c76e" name="Marauder Suits or Special Weapon" hidden="false" targetId="ccee-e522-5385-9649" primary="false"/>
                <categoryLink id="a8ec-d202-a5ae-784d" name="Special Weapon" hidden="false" targetId="94ef-2e24-d3a2-5a44" primary="false"/>
                <categoryLink id="b839-c573-d8ff-33db" name="Rapier AA Missile Launcher" hidden="false" targetId="44fb-7971-c08b-fda8" primary="false"/>
              </categoryLinks>
              <costs>
                <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="40"/>
              </costs>
            </entryLink>
          </entryLinks>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="a0e0-fa9f-7f07-8db7" name="Morita Assault Rifle" hidden="false" collective="false" import="true" targetId="e47f-333a-6f3f-09fc" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="dfd2-562c-74b6-4713" value="0">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="dfd2-562c-74b6-4713" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="94ef-2e24-d3a2-5a44" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
              </conditions>
            </modifier>
            <modifier type="set" field="a2ca-4a70-50e7-4009" value="0">
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="decrement" field="a2ca-4a70-50e7-4009" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="94ef-2e24-d3a2-5a44" repeats="1" roundUp="false"/>
              </repeats>
              <conditions>
                <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="dfd2-562c-74b6-4713" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="a2ca-4a70-50e7-4009" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="3cc6-ac97-6f6f-3d09" name="Underslung Grenade Launcher" hidden="false" collective="false" import="true" targetId="613f-5ce9-7219-dda0" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="8307-2f3e-46b7-53d2" value="0">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ccee-e522-5385-9649" type="atLeast"/>
                    <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="43b2-f46d-0430-c320" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="set" field="ee82-232f-4fbe-4de2" value="0">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="7435-8e8f-a092-703d" value="1" shared="true" includeChildSelections="false" childId="ccee-e522-5385-9649" type="atLeast"/>
                    <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="43b2-f46d-0430-c320" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="8307-2f3e-46b7-53d2" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="ee82-232f-4fbe-4de2" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="c961-001a-9ddb-596b" name="Marauder Suits" hidden="false" collective="false" import="true" targetId="7d67-83f8-62bc-868d" type="selectionEntryGroup"/>
        <entryLink id="f1d8-b9ad-0765-cb1d" name="Atomic Pee-Wee Munition" hidden="false" collective="false" import="true" targetId="bfe5-c6ac-8960-b479" type="selectionEntryGroup"/>
        <entryLink id="0c53-299f-3994-6161" name="Qualities" hidden="false" collective="false" import="true" targetId="711b-8181-b8b0-f9d4" type="selectionEntryGroup"/>
        <entryLink id="aaa8-8d22-fd42-8bf1" name="Training" hidden="false" collective="false" import="true" targetId="4499-6ec2-ddf4-2661" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="7a59-0ef6-0d38-71cc" name="Lizard Lines" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="a413-c3ad-aef4-b9fc" name="Whole-Squad Equipment" hidden="false" targetId="3be4-c138-1448-c2b2" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="c107-9941-6203-6ca7" name="WASP Packs" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="030c-2b5b-a56b-57e9" name="Whole-Squad Equipment" hidden="false" targetId="3be4-c138-1448-c2b2" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="2465-cb13-30fa-9a36" name="Shock Sticks" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="b495-5bbf-e242-1ec8" name="Shock Sticks" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">Close Combat</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">As user</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">-</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Parry, Piercing/1</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="d592-15a2-1226-2ce6" name="Parry" hidden="false" targetId="41f7-b250-a7f9-31ee" type="rule"/>
        <infoLink id="d8fa-3377-4874-acc9" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="d6ec-18c1-eff2-140a" name="Whole-Squad Equipment" hidden="false" targetId="3be4-c138-1448-c2b2" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="a8fe-d43b-f055-670a" name="Frag Grenades" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="5022-0390-4f7b-5f57" name="Frag Grenades" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">8&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">D10</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Pack</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">LZ (1&quot;)</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="7067-818e-85a8-ce0f" name="Pack" hidden="false" targetId="ced3-3b39-aacc-837a" type="rule"/>
        <infoLink id="5984-f7c6-91c4-3e35" name="LZ (x)" hidden="false" targetId="ef9b-6c67-7099-f69b" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="3084-ffb5-78bf-962c" name="Whole-Squad Equipment" hidden="false" targetId="3be4-c138-1448-c2b2" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="43b2-f46d-0430-c320" name="Trench Sweeper Lasers" hidden="false" collective="false" import="true" type="upgrade">
      <modifiers>
        <modifier type="set" field="7b98-a9c8-a640-f2e4" value="0">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="7635-ca4b-7bdc-35ca" type="instanceOf"/>
          </conditions>
          <conditionGroups>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="5b1d-a933-6072-20ba" type="lessThan"/>
              </conditions>
              <conditionGroups>
                <conditionGroup type="and">
                  <conditions>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="lessThan"/>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="atLeast"/>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="f39a-9dcd-69e9-e57b" type="lessThan"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </conditionGroup>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="5b1d-a933-6072-20ba" type="atLeast"/>
              </conditions>
              <conditionGroups>
                <conditionGroup type="and">
                  <conditions>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="lessThan"/>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </conditionGroup>
          </conditionGroups>
        </modifier>
        <modifier type="increment" field="7b98-a9c8-a640-f2e4" value="1">
          <conditions>
            <condition field="selections" scope="force" value="0" shared="true" includeChildSelections="false" childId="7635-ca4b-7bdc-35ca" type="instanceOf"/>
          </conditions>
          <conditionGroups>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="5b1d-a933-6072-20ba" type="atLeast"/>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="atLeast"/>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="lessThan"/>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="f39a-9dcd-69e9-e57b" type="atLeast"/>
              </conditions>
            </conditionGroup>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="5b1d-a933-6072-20ba" type="lessThan"/>
              </conditions>
              <conditionGroups>
                <conditionGroup type="and">
                  <conditions>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="lessThan"/>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="atLeast"/>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="f39a-9dcd-69e9-e57b" type="lessThan"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </conditionGroup>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="5b1d-a933-6072-20ba" type="atLeast"/>
              </conditions>
              <conditionGroups>
                <conditionGroup type="and">
                  <conditions>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="4f0a-0a32-1151-e87b" type="lessThan"/>
                    <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="376d-f91f-902c-ac65" type="atLeast"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </conditionGroup>
          </conditionGroups>
        </modifier>
      </modifiers>
      <constraints>
        <constraint field="selections" scope="force" value="-1" shared="true" includeChildSelections="true" id="7b98-a9c8-a640-f2e4" type="max">
          <comment>Limit of the rulebook [ST-18]: Trench Sweeper Lasers are for one squad of a platoon at support level 2, and for any at 3</comment>
        </constraint>
      </constraints>
      <profiles>
        <profile id="121b-731d-3d8e-2e98" name="Trench Sweeper Lasers" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">6&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">D10+1</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Pack</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">LZ (Stream), Underslung</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="a243-51cd-ba5c-1072" name="Pack" hidden="false" targetId="ced3-3b39-aacc-837a" type="rule"/>
        <infoLink id="8094-cf13-6fff-d1e9" name="LZ (x)" hidden="false" targetId="ef9b-6c67-7099-f69b" type="rule"/>
        <infoLink id="b1a6-f8b5-f76b-df45" name="Underslung" hidden="false" targetId="8637-8f6c-681f-3bb3" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="6783-a07f-012e-2e97" name="Whole-Squad Equipment" hidden="false" targetId="3be4-c138-1448-c2b2" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="43d1-73ee-6e4e-616a" name="Sprite Reconnaissance Skimmers" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="a66a-812f-adb8-487e" name="Sprite" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">2</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">6&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">As rider +1</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">6+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">As rider/5+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">8+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Hover/18&quot;, Retaliate</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="62e7-f411-aee4-e524" name="Sprite Reconnaissance Skimmers" hidden="false">
          <description>The rider stays mounted and has no special move but hover. He can fire a Squad weapon in place of the Spitball.</description>
        </rule>
      </rules>
      <infoLinks>
        <infoLink id="f427-22ed-3798-9748" name="Hover/x" hidden="false" targetId="42ea-fd43-71f8-7e09" type="rule"/>
        <infoLink id="248b-48c4-daf3-4bd8" name="Retaliate" hidden="false" targetId="bf73-9ae0-cfaa-021e" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="7a42-511f-36df-66ce" name="Whole-Squad Equipment" hidden="false" targetId="3be4-c138-1448-c2b2" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="abcf-6719-400b-df8e" name="Spitball Rocket Launcher" hidden="false" collective="false" import="true" targetId="cfb7-fdbd-687b-6d69" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="f853-1f87-f5d2-3070" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="2c08-4c7f-1150-cbb0" type="max"/>
          </constraints>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="0a77-d859-2492-43fa" name="Drop Capsules" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="82e4-9e02-ef89-274e" name="Drop Capsules" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">+1</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">Burn</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">-</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">6+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">3+/5+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">9+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">No Flinch</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="4e40-d791-9108-e2d6" name="Aero-Braking" hidden="false" targetId="9531-e0c5-6274-ef94" type="rule"/>
        <infoLink id="1e66-2b76-9625-019f" name="Quick Delivery" hidden="false" targetId="1598-4842-ec8b-7843" type="rule"/>
        <infoLink id="c040-f1d4-e83f-951b" name="Unit Upgrade" hidden="false" targetId="a073-4b9f-02ab-ecfa" type="rule"/>
        <infoLink id="0197-929d-3c7b-22ec" name="No Flinch" hidden="false" targetId="9fd2-1efe-6cfb-f74a" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="18dd-6a0c-5760-fa92" name="Whole-Squad Equipment" hidden="false" targetId="3be4-c138-1448-c2b2" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="2133-e1c8-ed71-30bd" name="Sergeant" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="f0dd-bcef-6a82-06f4" name="Sergeant" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <modifiers>
            <modifier type="set" field="c34d-a6c5-a681-0082" value="3">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="5&quot;">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="5&quot;">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="6&quot;">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="ae72-a6e8-c2f8-8fdf" value="D6">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="6+">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="8+">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="7+">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="304c-af81-0f1a-59b2" value="3+">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="9+">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="11+">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="10+">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/10&quot;">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/8&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/8&quot;, Piercing/1, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/9&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/10&quot;, Parry">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/10&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/11&quot;">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/8&quot;, Piercing/1, Parry, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/9&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/9&quot;, Piercing/1, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/10&quot;, Parry, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/11&quot;, Parry">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/11&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/9&quot;, Piercing/1, Parry, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/11&quot;, Parry, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">3</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">4&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">2xD10</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">7+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">3+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">10+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Hits/4, Jump/8&quot;, Piercing/1</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="5746-6911-2904-2814" name="Hits/x" hidden="false" targetId="742d-f11b-d025-c636" type="rule"/>
        <infoLink id="1618-135f-b4b3-bfa5" name="Jump/x" hidden="false" targetId="356c-1675-a9ae-2b21" type="rule"/>
        <infoLink id="9cae-932d-8001-7fbb" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="0305-ed2c-181b-9a7d" name="Parry" hidden="false" targetId="41f7-b250-a7f9-31ee" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="28d0-2a39-70e0-6bec" name="Climb/x" hidden="false" targetId="6bbc-ef8e-6888-8e3e" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
      </infoLinks>
      <entryLinks>
        <entryLink id="7d4c-463d-0a26-41de" name="M8 Ape Marauder Suit" hidden="false" collective="false" import="true" targetId="ef73-f229-dde2-a4aa" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="2d70-6425-9ebb-0a58" value="0">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7de0-3ac1-1f40-e939" value="0">
              <conditions>
                <condition field="selections" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="2d70-6425-9ebb-0a58" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="7de0-3ac1-1f40-e939" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="8f4b-ee6d-385e-4dea" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="1f8f-31e8-d7af-fb4e" name="M9 Chickenhawk Marauder Suit" hidden="false" collective="false" import="true" targetId="ae3d-21ac-c4ec-0d5c" type="selectionEntryGroup"/>
        <entryLink id="bdef-ac0f-3f6b-ab2c" name="Atomic Pee-Wee Munition" hidden="false" collective="false" import="true" targetId="9297-75b3-b5c9-5ac2" type="selectionEntryGroup"/>
        <entryLink id="5cfc-41b7-f49a-3a4f" name="Qualities" hidden="false" collective="false" import="true" targetId="711b-8181-b8b0-f9d4" type="selectionEntryGroup"/>
        <entryLink id="407c-9f39-67bf-4a3d" name="Talents" hidden="false" collective="false" import="true" targetId="233e-99e5-5325-0ac1" type="selectionEntryGroup"/>
        <entryLink id="0c89-3925-53d1-82f4" name="Training" hidden="false" collective="false" import="true" targetId="4499-6ec2-ddf4-2661" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="a34e-222f-cf73-90ed" name="Corporal" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="0a82-50fd-0df3-f780" name="Corporal" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <modifiers>
            <modifier type="set" field="c34d-a6c5-a681-0082" value="3">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="5&quot;">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="5&quot;">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="6&quot;">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="ae72-a6e8-c2f8-8fdf" value="D6">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="6+">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="8+">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="7+">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="304c-af81-0f1a-59b2" value="3+">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="9+">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="11+">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="10+">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/10&quot;">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/8&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/8&quot;, Piercing/1, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/9&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/10&quot;, Parry">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/10&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/11&quot;">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/8&quot;, Piercing/1, Parry, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/9&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/9&quot;, Piercing/1, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/10&quot;, Parry, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/11&quot;, Parry">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/11&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/9&quot;, Piercing/1, Parry, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/11&quot;, Parry, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">3</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">4&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">2xD10</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">7+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">3+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">10+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Hits/4, Jump/8&quot;, Piercing/1</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="123c-4e25-d383-d80a" name="Hits/x" hidden="false" targetId="742d-f11b-d025-c636" type="rule"/>
        <infoLink id="6b61-f38f-429d-3f93" name="Jump/x" hidden="false" targetId="356c-1675-a9ae-2b21" type="rule"/>
        <infoLink id="8480-d9c6-25ad-703f" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="dd82-2f13-2264-2e66" name="Parry" hidden="false" targetId="41f7-b250-a7f9-31ee" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="ec98-4dd0-fdff-c07e" name="Climb/x" hidden="false" targetId="6bbc-ef8e-6888-8e3e" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
      </infoLinks>
      <entryLinks>
        <entryLink id="3244-8e0c-8a3d-2f5e" name="M8 Ape Marauder Suit" hidden="false" collective="false" import="true" targetId="ef73-f229-dde2-a4aa" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="8e79-6b14-37b2-de3c" value="0">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="cd53-f800-08b7-b710" value="0">
              <conditions>
                <condition field="selections" scope="a34e-222f-cf73-90ed" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="8e79-6b14-37b2-de3c" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="cd53-f800-08b7-b710" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="9abf-793b-fd52-ff35" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="f5c7-bae8-6dfa-f944" name="M9 Chickenhawk Marauder Suit" hidden="false" collective="false" import="true" targetId="ae3d-21ac-c4ec-0d5c" type="selectionEntryGroup"/>
        <entryLink id="0f07-f319-2ecf-2af1" name="Atomic Pee-Wee Munition" hidden="false" collective="false" import="true" targetId="9297-75b3-b5c9-5ac2" type="selectionEntryGroup"/>
        <entryLink id="a3c2-dbab-ee05-fb8b" name="Qualities" hidden="false" collective="false" import="true" targetId="711b-8181-b8b0-f9d4" type="selectionEntryGroup"/>
        <entryLink id="d511-8abd-b98b-9da4" name="Training" hidden="false" collective="false" import="true" targetId="4499-6ec2-ddf4-2661" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="51a4-c4b5-4f74-2740" name="Cap Trooper" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="a94d-2889-1aa8-16a5" name="Cap Trooper" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <modifiers>
            <modifier type="set" field="c34d-a6c5-a681-0082" value="3">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="5&quot;">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="5&quot;">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-a9fe-0d7e-d66e" value="6&quot;">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="ae72-a6e8-c2f8-8fdf" value="D6">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="6+">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="8+">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="7+">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="304c-af81-0f1a-59b2" value="3+">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="9+">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="11+">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="6284-4c56-72fa-4ec1" value="10+">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="bf1d-287a-ae42-c004" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/10&quot;">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/8&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/8&quot;, Piercing/1, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/9&quot;, Piercing/1">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/10&quot;, Parry">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/10&quot;, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/11&quot;">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/8&quot;, Piercing/1, Parry, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/9&quot;, Piercing/1, Parry">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/9&quot;, Piercing/1, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/10&quot;, Parry, Climb/6&quot;">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/11&quot;, Parry">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/11&quot;, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/4, Jump/9&quot;, Piercing/1, Parry, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="7807-d444-df11-69ec" value="Hits/3, Jump/11&quot;, Parry, Climb/7&quot;">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="atLeast"/>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="atLeast"/>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="20b8-2e45-5330-9b1e" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">3</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">4&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">2xD10</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">7+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">3+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">10+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Hits/4, Jump/8&quot;, Piercing/1</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="f4a2-a3a2-6811-c5f6" name="Hits/x" hidden="false" targetId="742d-f11b-d025-c636" type="rule"/>
        <infoLink id="5329-4486-ec38-f660" name="Jump/x" hidden="false" targetId="356c-1675-a9ae-2b21" type="rule"/>
        <infoLink id="3d66-fd25-bf9d-5d13" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="4c27-b036-f5f9-4fe6" name="Parry" hidden="false" targetId="41f7-b250-a7f9-31ee" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="b2a3-c9da-7e16-4981" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
        <infoLink id="be72-d55a-e8ba-cea4" name="Climb/x" hidden="false" targetId="6bbc-ef8e-6888-8e3e" type="rule">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="d85a-2478-b165-a3c2" value="1" shared="true" includeChildSelections="false" childId="7a59-0ef6-0d38-71cc" type="lessThan"/>
              </conditions>
            </modifier>
          </modifiers>
        </infoLink>
      </infoLinks>
      <entryLinks>
        <entryLink id="3c4f-bd6c-bd32-ec54" name="M8 Ape Marauder Suit" hidden="false" collective="false" import="true" targetId="ef73-f229-dde2-a4aa" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="9bf2-5816-f2ec-ee3f" value="0">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="d8b3-c1f3-8512-7cdc" value="0">
              <conditions>
                <condition field="selections" scope="51a4-c4b5-4f74-2740" value="1" shared="true" includeChildSelections="false" childId="e9bc-f8f2-6cfb-9e33" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="9bf2-5816-f2ec-ee3f" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="d8b3-c1f3-8512-7cdc" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="eaed-1a04-f934-4388" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
          </categoryLinks>
        </entryLink>
        <entryLink id="ba69-730c-20b0-3e79" name="M9 Chickenhawk Marauder Suit" hidden="false" collective="false" import="true" targetId="ae3d-21ac-c4ec-0d5c" type="selectionEntryGroup"/>
        <entryLink id="cb55-e6f2-b6a8-8ca9" name="Atomic Pee-Wee Munition" hidden="false" collective="false" import="true" targetId="9297-75b3-b5c9-5ac2" type="selectionEntryGroup"/>
        <entryLink id="d59f-1db3-5918-d0dc" name="Qualities" hidden="false" collective="false" import="true" targetId="711b-8181-b8b0-f9d4" type="selectionEntryGroup"/>
        <entryLink id="de04-9175-cd52-16d4" name="Training" hidden="false" collective="false" import="true" targetId="4499-6ec2-ddf4-2661" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="a6a4-b37e-79d1-3f47" name="Morita Carbine" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="2b98-e6e6-6d08-594a" name="Morita Carbine" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">15&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">2xD6</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Squad</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Auto</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="fdac-a459-cb04-9cc7" name="Squad" hidden="false" targetId="65cc-11ad-1a19-0220" type="rule"/>
        <infoLink id="13f0-5878-7979-5d33" name="Auto" hidden="false" targetId="be81-6aa6-2aee-c56d" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="4991-7929-8380-8d35" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="8d19-1b8c-819b-e1b0" name="Morita Ape Special" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="9666-446d-6a6e-34da" name="Morita Ape Special" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">20&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">2xD6+1</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Squad</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Auto</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="a713-bac3-dbe5-9f3f" name="Squad" hidden="false" targetId="65cc-11ad-1a19-0220" type="rule"/>
        <infoLink id="600f-9942-d324-c6cd" name="Auto" hidden="false" targetId="be81-6aa6-2aee-c56d" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="c844-7c4b-0cdc-f21d" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="e680-210b-808f-e5c1" name="Hel Infantry Flamer" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="a36a-4d19-26a8-9df1" name="Hel Infantry Flamer" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">10&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">D10+2</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Squad</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Flame, LZ (Stream), Retaliate</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="1a25-312d-062f-4afa" name="Squad" hidden="false" targetId="65cc-11ad-1a19-0220" type="rule"/>
        <infoLink id="7be6-e0bf-6972-1687" name="Flame" hidden="false" targetId="7a44-9068-c782-339f" type="rule"/>
        <infoLink id="cf65-0070-f747-7ea4" name="LZ (x)" hidden="false" targetId="ef9b-6c67-7099-f69b" type="rule"/>
        <infoLink id="ed26-e25f-f4ed-c5ab" name="Retaliate" hidden="false" targetId="bf73-9ae0-cfaa-021e" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="e5e7-46ef-6ffb-a392" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="88c7-42a6-935b-7575" name="Javelin Missile Launcher" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="dc79-2c68-e778-632b" name="Javelin: Firecracker" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">60&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">3xD6</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Pack</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">LZ (2&quot;)</characteristic>
          </characteristics>
        </profile>
        <profile id="eabf-60c6-b642-4529" name="Javelin: Holepunch" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">60&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">D10</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Pack</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Accurate, LZ (1&quot;), Piercing/2</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="4993-2c0a-ef5e-4c2b" name="Pack" hidden="false" targetId="ced3-3b39-aacc-837a" type="rule"/>
        <infoLink id="a6d9-d103-cf88-eb43" name="LZ (x)" hidden="false" targetId="ef9b-6c67-7099-f69b" type="rule"/>
        <infoLink id="8da8-6d75-625b-dc8c" name="Accurate" hidden="false" targetId="ad06-8de0-5b30-8081" type="rule"/>
        <infoLink id="4e9a-0c32-a060-8894" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="14cd-c0b0-b826-7029" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="abf7-8d60-f817-f4d6" name="Trip Hammer Mortar" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="e707-b557-e54b-7cb3" name="Trip Hammer Mortar" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">36&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">D6+2</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Pack</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">LZ (2&quot;), Ready</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="b0b5-d78b-2282-2543" name="Pack" hidden="false" targetId="ced3-3b39-aacc-837a" type="rule"/>
        <infoLink id="a769-2fe1-deb6-4959" name="LZ (x)" hidden="false" targetId="ef9b-6c67-7099-f69b" type="rule"/>
        <infoLink id="5ede-6328-f3dd-d113" name="Ready" hidden="false" targetId="69c5-8710-7b6f-c171" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="d259-427a-9627-b119" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="c504-f906-92cc-d448" name="Rapier AA Missile Launcher" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="f8a9-edfc-fe40-134d" name="Rapier: Birdbolt" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">60&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">D10</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Pack</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">AA, Accurate, LZ (2&quot;), Piercing/1, Ready</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="c443-44f4-a564-72dd" name="Pack" hidden="false" targetId="ced3-3b39-aacc-837a" type="rule"/>
        <infoLink id="52d3-b3c8-dbd8-af4a" name="AA" hidden="false" targetId="613d-9108-fdfa-ce5c" type="rule"/>
        <infoLink id="05e4-4804-265e-8b97" name="Accurate" hidden="false" targetId="ad06-8de0-5b30-8081" type="rule"/>
        <infoLink id="2b95-daea-9b1e-2439" name="LZ (x)" hidden="false" targetId="ef9b-6c67-7099-f69b" type="rule"/>
        <infoLink id="3dbd-32ed-b50a-1731" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule"/>
        <infoLink id="0ed3-f548-d76f-9cab" name="Ready" hidden="false" targetId="69c5-8710-7b6f-c171" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="36d7-25ee-1e9c-55bc" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="6b3e-d9cd-6d84-1175" name="Constrictor Rifle" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="e69c-8bfb-3902-f829" name="Constrictor Rifle" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">18&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">D6</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Infinite</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Piercing/2</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="19aa-f28b-9c8a-f102" name="Constrictor Rifle" hidden="false">
          <description>Cannot harm anything above Size 3.</description>
        </rule>
      </rules>
      <infoLinks>
        <infoLink id="50eb-0b0d-3aa0-a44f" name="Infinite" hidden="false" targetId="d749-060d-63fc-f12a" type="rule"/>
        <infoLink id="9cd0-c38f-2864-21fb" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="a1bb-ba3e-4a29-7e4d" name="Skinny Weapons" hidden="false" targetId="4ee2-050e-f75e-2550" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="0a57-4a82-1602-c8c1" name="Morita Assault Rifle" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="0a08-c0e1-1e29-8fab" name="Morita Assault Rifle" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">20&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">2xD6</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Squad</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Auto</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="0184-5076-35a1-0044" name="Squad" hidden="false" targetId="65cc-11ad-1a19-0220" type="rule"/>
        <infoLink id="0266-4a9a-be2c-1651" name="Auto" hidden="false" targetId="be81-6aa6-2aee-c56d" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="b8ff-0da9-1315-46e6" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="8f88-4de2-ab21-b884" name="Underslung Grenade Launcher" hidden="false" collective="false" import="true" targetId="613f-5ce9-7219-dda0" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="daf7-0d4c-db8e-4c4c" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="a8b3-c06a-3af3-2f3c" type="max"/>
          </constraints>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="06b3-5c5b-e94d-d2ac" name="Sixgun Rotary Cannon" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="66c3-709b-fa37-903b" name="Sixgun Rotary Cannon" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">30&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">3xD6+1</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Squad</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">AA, Auto, Piercing/1</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="dff4-daaa-2c59-ef54" name="Squad" hidden="false" targetId="65cc-11ad-1a19-0220" type="rule"/>
        <infoLink id="38dd-2c09-1838-b904" name="AA" hidden="false" targetId="613d-9108-fdfa-ce5c" type="rule"/>
        <infoLink id="c4dd-6dcf-f434-d1f8" name="Auto" hidden="false" targetId="be81-6aa6-2aee-c56d" type="rule"/>
        <infoLink id="c8ad-7d20-6306-ecac" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="1e37-8614-ce13-38a7" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="ccce-45ce-1aad-c118" name="Air Superiority" hidden="false" collective="false" import="true" type="upgrade">
      <entryLinks>
        <entryLink id="d743-0049-9c88-d285" name="Rapier AA Missile Launcher" hidden="false" collective="false" import="true" targetId="c504-f906-92cc-d448" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="2" shared="false" includeChildSelections="false" id="8ae4-e028-c581-c437" type="min"/>
            <constraint field="selections" scope="parent" value="2" shared="false" includeChildSelections="false" id="a3ef-3c83-b435-fedd" type="max"/>
          </constraints>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="2a76-478b-e2f4-2423" name="Ground Support" hidden="false" collective="false" import="true" type="upgrade">
      <entryLinks>
        <entryLink id="c33e-4aa6-057d-4f4d" name="Rapier AA Missile Launcher" hidden="false" collective="false" import="true" targetId="c504-f906-92cc-d448" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="2" shared="false" includeChildSelections="false" id="17e9-ff77-e4ae-d803" type="min"/>
            <constraint field="selections" scope="parent" value="2" shared="false" includeChildSelections="false" id="61cb-50c4-c584-9dca" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="eabe-9765-2bd1-0bd1" name="Firestorm Bomb" hidden="false" collective="false" import="true" targetId="5748-20e7-9d47-0f8c" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="3" shared="false" includeChildSelections="false" id="05f8-12d4-8a68-22db" type="min"/>
            <constraint field="selections" scope="parent" value="3" shared="false" includeChildSelections="false" id="cccb-2387-e807-d4fb" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="9bd1-b981-1bb9-41fc" name="Scatter Bomb" hidden="false" collective="false" import="true" targetId="dc2b-cebd-1560-75c6" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="4" shared="false" includeChildSelections="false" id="230b-8b40-1157-783c" type="min"/>
            <constraint field="selections" scope="parent" value="4" shared="false" includeChildSelections="false" id="5d01-76f6-39a3-d6c9" type="max"/>
          </constraints>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="74cf-96c9-6861-1c89" name="Tactical" hidden="false" collective="false" import="true" type="upgrade">
      <infoLinks>
        <infoLink id="15b3-8620-c692-325f" name="Modular Drop Tanks" hidden="false" targetId="60d7-cbf5-994f-62e0" type="rule"/>
      </infoLinks>
      <entryLinks>
        <entryLink id="f87b-6c69-d020-36a1" name="Javelin Missile Launcher" hidden="false" collective="false" import="true" targetId="88c7-42a6-935b-7575" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="2" shared="false" includeChildSelections="false" id="6441-cbdf-af80-0e1b" type="min"/>
            <constraint field="selections" scope="parent" value="2" shared="false" includeChildSelections="false" id="6285-76e2-219f-184b" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="4199-300a-e4b2-61b6" name="Blizzard Missile Pack" hidden="false" collective="false" import="true" targetId="9b19-5e8a-6e68-9376" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="2" shared="false" includeChildSelections="false" id="865c-17e5-1258-0f37" type="min"/>
            <constraint field="selections" scope="parent" value="2" shared="false" includeChildSelections="false" id="c97b-3814-55c0-764f" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="8cec-e721-ae6e-708f" name="Scatter Bomb" hidden="false" collective="false" import="true" targetId="dc2b-cebd-1560-75c6" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="2" shared="false" includeChildSelections="false" id="8145-eba3-b74e-0ec7" type="min"/>
            <constraint field="selections" scope="parent" value="2" shared="false" includeChildSelections="false" id="d8b2-735f-2de9-cff7" type="max"/>
          </constraints>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="8e91-e0b7-5a44-1b16" name="Atomic" hidden="false" collective="false" import="true" type="upgrade">
      <entryLinks>
        <entryLink id="260b-9ddc-abc3-27b0" name="Rapier AA Missile Launcher" hidden="false" collective="false" import="true" targetId="c504-f906-92cc-d448" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="2" shared="false" includeChildSelections="false" id="65f0-7ed4-1f84-2440" type="min"/>
            <constraint field="selections" scope="parent" value="2" shared="false" includeChildSelections="false" id="d1dd-ce7f-04bf-2e29" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="e40f-9027-26c1-72a5" name="Atomic Ajax Munition" hidden="false" collective="false" import="true" targetId="ae7b-42b7-a7b8-9fdf" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="5d81-922c-aee8-0c8a" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="8936-7183-4c37-f5f6" type="max"/>
          </constraints>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="a982-3e71-4281-b96e" name="Standard Air Transport" hidden="false" collective="false" import="true" type="upgrade">
      <infoLinks>
        <infoLink id="243d-86f5-a9aa-ee0c" name="Air Transport (x)" hidden="false" targetId="4774-03cf-fd9b-757b" type="rule">
          <modifiers>
            <modifier type="set" field="name" value="Air Transport (20, Size 4)"/>
          </modifiers>
        </infoLink>
        <infoLink id="5fc0-4b43-6b46-5c4c" name="Ammunition Stocks" hidden="false" targetId="d866-15c9-0841-3a2e" type="rule"/>
      </infoLinks>
      <entryLinks>
        <entryLink id="4ac2-96ff-076c-24b6" name="Derringer Light Rotary Cannon" hidden="false" collective="false" import="true" targetId="0f45-edde-ca4d-55ce" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="19a7-1ab8-274d-49ac" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="4c93-9b94-7b2f-a5a1" type="max"/>
          </constraints>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="aebf-74fd-6b33-ed0b" name="Heavenly Mercy" hidden="false" collective="false" import="true" type="upgrade">
      <infoLinks>
        <infoLink id="4227-00f4-6ecc-3158" name="MASH" hidden="false" targetId="b368-2fe1-44e5-1e83" type="rule"/>
      </infoLinks>
    </selectionEntry>
    <selectionEntry id="ec29-cf1c-5832-9fd0" name="Ground Support" hidden="false" collective="false" import="true" type="upgrade">
      <infoLinks>
        <infoLink id="6efe-c902-4f16-9375" name="Air Transport (x)" hidden="false" targetId="4774-03cf-fd9b-757b" type="rule">
          <modifiers>
            <modifier type="set" field="name" value="Air Transport (20, Size 4)"/>
          </modifiers>
        </infoLink>
        <infoLink id="512f-4254-2a3a-4e38" name="Ammunition Stocks" hidden="false" targetId="d866-15c9-0841-3a2e" type="rule"/>
      </infoLinks>
      <entryLinks>
        <entryLink id="5407-ab98-203a-38bb" name="Derringer Light Rotary Cannon" hidden="false" collective="false" import="true" targetId="0f45-edde-ca4d-55ce" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="7972-45d2-8406-c361" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="13da-e4d7-3f2b-cb5a" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="497d-7a26-e4c6-efe2" name="Firestorm Bomb" hidden="false" collective="false" import="true" targetId="5748-20e7-9d47-0f8c" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="6" shared="false" includeChildSelections="false" id="bab1-0841-e27d-d4b4" type="min"/>
            <constraint field="selections" scope="parent" value="6" shared="false" includeChildSelections="false" id="2ea7-29a3-739f-c7ad" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="4d3c-88a8-708e-2807" name="Scatter Bomb" hidden="false" collective="false" import="true" targetId="dc2b-cebd-1560-75c6" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="3" shared="false" includeChildSelections="false" id="eba7-90ef-8191-716e" type="min"/>
            <constraint field="selections" scope="parent" value="3" shared="false" includeChildSelections="false" id="1bdc-59c9-703b-ae41" type="max"/>
          </constraints>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="e9bb-3851-34fc-46a6" name="Tactical" hidden="false" collective="false" import="true" type="upgrade">
      <infoLinks>
        <infoLink id="06f7-4e63-6a7c-e2d3" name="Air Transport (x)" hidden="false" targetId="4774-03cf-fd9b-757b" type="rule">
          <modifiers>
            <modifier type="set" field="name" value="Air Transport (20, Size 4)"/>
          </modifiers>
        </infoLink>
        <infoLink id="eaf6-48c9-e59d-ab95" name="Ammunition Stocks" hidden="false" targetId="d866-15c9-0841-3a2e" type="rule"/>
      </infoLinks>
      <entryLinks>
        <entryLink id="d8a9-b3ba-688b-d968" name="Derringer Light Rotary Cannon" hidden="false" collective="false" import="true" targetId="0f45-edde-ca4d-55ce" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="453b-3a71-456d-cd75" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="211b-62e0-3054-21c6" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="0b5e-4615-79bc-c276" name="Blizzard Missile Pack" hidden="false" collective="false" import="true" targetId="9b19-5e8a-6e68-9376" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="2" shared="false" includeChildSelections="false" id="8e11-17a1-db29-a417" type="min"/>
            <constraint field="selections" scope="parent" value="2" shared="false" includeChildSelections="false" id="99fc-02e5-237f-ceaa" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="deee-86e5-9ff0-7644" name="Scatter Bomb" hidden="false" collective="false" import="true" targetId="dc2b-cebd-1560-75c6" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="5" shared="false" includeChildSelections="false" id="4e54-a543-b369-4647" type="min"/>
            <constraint field="selections" scope="parent" value="5" shared="false" includeChildSelections="false" id="383b-ab5e-fdee-5007" type="max"/>
          </constraints>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="1d19-6e7f-72b6-3f6a" name="Twin .50 Autocannon" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="a9c9-b3fb-b3e4-65f6" name="Twin .50 Autocannon" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">30&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">4xD6+1</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Crew</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">AA, Auto, Piercing/1</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="6058-ba51-8e47-a5a5" name="Crew" hidden="false" targetId="dad5-873f-fcbd-c7b0" type="rule"/>
        <infoLink id="4e9e-69bd-d485-8ff8" name="AA" hidden="false" targetId="613d-9108-fdfa-ce5c" type="rule"/>
        <infoLink id="e2e6-4aab-463d-f4fb" name="Auto" hidden="false" targetId="be81-6aa6-2aee-c56d" type="rule"/>
        <infoLink id="bb9e-0312-75de-0c08" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="941e-7926-251c-35b8" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="dc2b-cebd-1560-75c6" name="Scatter Bomb" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="dc8b-0910-85eb-ce3b" name="Scatter Bomb" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">Dropped</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">3xD6</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">One-Shot!</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">LZ (3&quot;)</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="106f-f6a1-612a-e5ab" name="One-Shot!" hidden="false" targetId="4461-d037-8b4d-fbd1" type="rule"/>
        <infoLink id="03c3-2f00-3d5c-b337" name="LZ (x)" hidden="false" targetId="ef9b-6c67-7099-f69b" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="5347-75cf-3328-ec33" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="5748-20e7-9d47-0f8c" name="Firestorm Bomb" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="0b72-1bb0-afd4-dd3d" name="Firestorm Bomb" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">Dropped</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">2xD10+2</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">One-Shot!</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Flame, LZ (4&quot;)</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="afd6-6c2d-df7c-8bd7" name="One-Shot!" hidden="false" targetId="4461-d037-8b4d-fbd1" type="rule"/>
        <infoLink id="a565-fdc0-3a01-138c" name="Flame" hidden="false" targetId="7a44-9068-c782-339f" type="rule"/>
        <infoLink id="1d5d-4e2c-b9e1-63d3" name="LZ (x)" hidden="false" targetId="ef9b-6c67-7099-f69b" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="e417-9f2f-546d-802b" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="ae7b-42b7-a7b8-9fdf" name="Atomic Ajax Munition" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="117c-76d1-068f-9080" name="Atomic Ajax Munition" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">Dropped, Placed</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">3xD10+4</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">One-Shot!</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Flame, Killshot, LZ (7&quot;), Multihit, (Remote if Placed)</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="76dd-42de-b7ce-266f" name="Remote" hidden="false" targetId="b514-f6d1-b5cc-921e" type="rule"/>
        <infoLink id="cf63-6204-6000-6769" name="One-Shot!" hidden="false" targetId="4461-d037-8b4d-fbd1" type="rule"/>
        <infoLink id="da29-bd30-d980-e516" name="Flame" hidden="false" targetId="7a44-9068-c782-339f" type="rule"/>
        <infoLink id="78b4-facb-23e7-0fc6" name="Killshot" hidden="false" targetId="1f15-19ed-20e7-f4ef" type="rule"/>
        <infoLink id="144f-86c1-508d-dffb" name="LZ (x)" hidden="false" targetId="ef9b-6c67-7099-f69b" type="rule"/>
        <infoLink id="64ed-24b4-8ce0-ed2b" name="Multihit" hidden="false" targetId="2885-14b0-605c-4a4f" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="e961-c966-3ef1-7636" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="8bc1-c2b7-b50a-de02" name="Inferno Support Flamer" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="0d9b-52e2-ec80-71c2" name="Inferno Support Flamer" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">12&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">2xD10+2</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Pack</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Flame, LZ (Stream), Retaliate</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="2107-46ca-a289-0002" name="Pack" hidden="false" targetId="ced3-3b39-aacc-837a" type="rule"/>
        <infoLink id="ebac-7fc1-ca7d-40a3" name="Flame" hidden="false" targetId="7a44-9068-c782-339f" type="rule"/>
        <infoLink id="49ef-88bc-0b89-cf99" name="LZ (x)" hidden="false" targetId="ef9b-6c67-7099-f69b" type="rule"/>
        <infoLink id="f88a-1b24-fa76-2cb5" name="Retaliate" hidden="false" targetId="bf73-9ae0-cfaa-021e" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="e0f6-b65d-c149-9898" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="b3c3-f0c5-4ca8-41f8" name="Bugbroom Support Laser" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="e15c-fc0a-7e16-8e86" name="Bugbroom Support Laser" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">40&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">3xD6+2</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Pack</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">LZ (Stream), Piercing/1, Ready</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="f786-aa03-6b2c-7ab4" name="Pack" hidden="false" targetId="ced3-3b39-aacc-837a" type="rule"/>
        <infoLink id="f8dd-235b-189f-e472" name="LZ (x)" hidden="false" targetId="ef9b-6c67-7099-f69b" type="rule"/>
        <infoLink id="c31d-ce96-7db3-0406" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule"/>
        <infoLink id="f91f-dd20-2a2f-dcfd" name="Ready" hidden="false" targetId="69c5-8710-7b6f-c171" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="6791-7287-732b-36d2" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="ca1f-c070-8a93-60ea" name="Scythe Laser Cannon" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="5148-fc09-13d0-c608" name="Scythe Laser Cannon" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">36&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">D10+3</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Pack</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">LZ (Stream), Piercing/2, Ready</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="adf5-9530-e056-d7eb" name="Pack" hidden="false" targetId="ced3-3b39-aacc-837a" type="rule"/>
        <infoLink id="c43d-50f3-4d94-728d" name="LZ (x)" hidden="false" targetId="ef9b-6c67-7099-f69b" type="rule"/>
        <infoLink id="1226-f26c-79c7-9388" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule"/>
        <infoLink id="7257-7bd2-afab-cf3a" name="Ready" hidden="false" targetId="69c5-8710-7b6f-c171" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="1eda-a8e7-efaa-6765" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="8d3e-0078-e2c4-41d4" name="Warrior Bug" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="ee20-f60f-5bb9-2bde" name="Warrior Bug" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <modifiers>
            <modifier type="set" field="dad9-5660-17ab-f8d7" value="4+">
              <conditions>
                <condition field="selections" scope="roster" value="1" shared="true" includeChildSelections="true" childId="e99c-e513-1d62-e97f" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">2</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">6&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">2xD6+1 or D10</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">5+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">4+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">8+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Climb/6&quot;, Piercing/1, Tunnel/6&quot;</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="3f48-af1b-95b3-f31a" name="Climb/x" hidden="false" targetId="6bbc-ef8e-6888-8e3e" type="rule"/>
        <infoLink id="0ff1-b61d-0df7-f1f2" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule"/>
        <infoLink id="6c79-eac4-1e02-6e32" name="Tunnel/x" hidden="false" targetId="5ca7-24ad-f214-2405" type="rule"/>
      </infoLinks>
    </selectionEntry>
    <selectionEntry id="8227-7f7b-d891-4317" name="Blaster Bug" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="ff09-958b-1267-9b03" name="Blaster Bug" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">2</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">6&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">2xD6</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">5+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">4+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">7+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Ranged Attack, Retaliate</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="66b6-bfa6-8165-da2a" name="Retaliate" hidden="false" targetId="bf73-9ae0-cfaa-021e" type="rule"/>
      </infoLinks>
      <entryLinks>
        <entryLink id="a511-66bf-27ab-4cbf" name="Blaster Bug Heat" hidden="false" collective="false" import="true" targetId="54f1-8fe7-6e22-edfd" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="cb6b-262f-bd00-dd44" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="083a-61b9-678b-9412" type="max"/>
          </constraints>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="1ad8-81bb-5f5d-7488" name="Blister Bug" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="36b9-3070-5dbe-a3b6" name="Blister Bug" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">2</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">6&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">2xD6</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">5+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">4+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">7+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Ranged Attack</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <entryLinks>
        <entryLink id="606e-ac00-0344-57bc" name="Blister Bug Acid" hidden="false" collective="false" import="true" targetId="a029-1ffb-2a68-7f64" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="462f-5127-d96b-4fe0" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="0c35-4b9c-340f-6d2c" type="max"/>
          </constraints>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="64a9-7bdc-020c-feed" name="Firefry" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="0d33-98b2-4874-e5e6" name="Firefry" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">2</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">6&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">D10</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">5+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">5+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">6+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Jump/12&quot;, Ranged Attack</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="8b67-f79a-f77b-a84b" name="Jump/x" hidden="false" targetId="356c-1675-a9ae-2b21" type="rule"/>
      </infoLinks>
      <entryLinks>
        <entryLink id="4850-4eb5-9fca-4bac" name="Firefry Flame" hidden="false" collective="false" import="true" targetId="c199-a055-c338-a55c" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="087d-2dbd-7bb0-bd59" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="d05b-9dab-6e6d-ccc4" type="max"/>
          </constraints>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="9c97-a43a-9bf0-aa2b" name="Hopper Bug" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="c0ee-cbdf-c94a-b127" name="Hopper Bug" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">2</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">6&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">D10+1</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">6+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">5+/5+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">8+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Air (Loiter, V/STOL), Hover/24&quot;, Piercing/1, Retaliate</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="f6a5-e179-6987-e370" name="Air (x)" hidden="false" targetId="f2b8-c800-a474-c866" type="rule"/>
        <infoLink id="22f5-2dbb-8b02-8e3d" name="Hover/x" hidden="false" targetId="42ea-fd43-71f8-7e09" type="rule"/>
        <infoLink id="b725-f5ed-6439-96f9" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule"/>
        <infoLink id="a379-49e5-3a45-b3f2" name="Retaliate" hidden="false" targetId="bf73-9ae0-cfaa-021e" type="rule"/>
      </infoLinks>
    </selectionEntry>
    <selectionEntry id="3fed-a8d8-8382-49c0" name="Plasma Discharge" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="f066-2a6d-3c2e-929b" name="Plasma Discharge" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">72&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">2xD10+3</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Internal</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">AA, Fire Arc: FxR, LZ (3&quot;), Multihit, Ready, Piercing/1</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="17f8-76da-3329-34aa" name="Internal" hidden="false" targetId="07a9-569c-bba1-b375" type="rule"/>
        <infoLink id="e024-bc08-edf9-eeb2" name="AA" hidden="false" targetId="613d-9108-fdfa-ce5c" type="rule"/>
        <infoLink id="7d12-276d-0d82-1b8d" name="Fire Arc: x" hidden="false" targetId="3843-5e4b-dd74-3c87" type="rule"/>
        <infoLink id="278f-43a5-b117-7c36" name="LZ (x)" hidden="false" targetId="ef9b-6c67-7099-f69b" type="rule"/>
        <infoLink id="c259-2801-f149-a656" name="Multihit" hidden="false" targetId="2885-14b0-605c-4a4f" type="rule"/>
        <infoLink id="41cf-8a15-072e-1513" name="Ready" hidden="false" targetId="69c5-8710-7b6f-c171" type="rule"/>
        <infoLink id="2ed0-79ab-91c1-f518" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="50cb-0faf-0dbe-1cac" name="Ranged Attacks" hidden="false" targetId="b3c9-8051-4b26-b5ed" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="a1bf-7719-938b-99ac" name="Tanker Spit" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="e530-a3ba-530e-4ba6" name="Tanker Spit" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">18&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">D10+D6</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Internal</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Fire Arc: F, Flame, LZ (Stream), Persistent</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="6196-ea7a-94be-e911" name="Internal" hidden="false" targetId="07a9-569c-bba1-b375" type="rule"/>
        <infoLink id="3691-68b0-8717-68d9" name="Fire Arc: x" hidden="false" targetId="3843-5e4b-dd74-3c87" type="rule"/>
        <infoLink id="6dc4-fc0e-4e19-b8d3" name="Flame" hidden="false" targetId="7a44-9068-c782-339f" type="rule"/>
        <infoLink id="b190-6914-7990-b069" name="LZ (x)" hidden="false" targetId="ef9b-6c67-7099-f69b" type="rule"/>
        <infoLink id="8775-5b92-ad96-7b41" name="Persistent" hidden="false" targetId="d025-4458-a03b-a25a" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="8a0b-087f-6a25-b9ad" name="Ranged Attacks" hidden="false" targetId="b3c9-8051-4b26-b5ed" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="b71e-126c-c4e4-c8ae" name="Skinny Militia" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="dc37-8f51-c505-0f33" name="Skinny Militia" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">1</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">6&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">D6</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">3+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">-/6+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">6+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Climb/6&quot;</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="0e50-feb5-f392-7241" name="Climb/x" hidden="false" targetId="6bbc-ef8e-6888-8e3e" type="rule"/>
      </infoLinks>
      <entryLinks>
        <entryLink id="8335-af1a-4c60-77da" name="Constrictor Rifle" hidden="false" collective="false" import="true" targetId="6b3e-d9cd-6d84-1175" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="e419-070b-df1a-ae6b" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="a8ac-c81f-cb2a-4c2c" type="max"/>
          </constraints>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="18e8-2804-7630-4541" name="Skinny Raider" hidden="false" collective="false" import="true" type="model">
      <profiles>
        <profile id="6e26-dae2-8ae9-6cd9" name="Skinny Raider" hidden="false" typeId="00cd-43d8-f811-809f" typeName="Model">
          <characteristics>
            <characteristic name="Size" typeId="c34d-a6c5-a681-0082">1</characteristic>
            <characteristic name="Move" typeId="d8b3-a9fe-0d7e-d66e">5&quot;</characteristic>
            <characteristic name="Close Combat" typeId="ae72-a6e8-c2f8-8fdf">D6</characteristic>
            <characteristic name="Target" typeId="dad9-5660-17ab-f8d7">4+</characteristic>
            <characteristic name="Save" typeId="304c-af81-0f1a-59b2">4+/6+</characteristic>
            <characteristic name="Kill" typeId="6284-4c56-72fa-4ec1">6+</characteristic>
            <characteristic name="Traits" typeId="7807-d444-df11-69ec">Climb/5&quot;</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="8f5e-ffff-aa82-5235" name="Climb/x" hidden="false" targetId="6bbc-ef8e-6888-8e3e" type="rule"/>
      </infoLinks>
      <entryLinks>
        <entryLink id="4457-41c6-b86c-1b5b" name="Constrictor Rifle" hidden="false" collective="false" import="true" targetId="6b3e-d9cd-6d84-1175" type="selectionEntry">
          <modifiers>
            <modifier type="decrement" field="7f7f-8287-2a2d-20c5" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="767a-59e8-e268-3a22" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
            <modifier type="decrement" field="70f0-f783-a9de-11f2" value="1">
              <repeats>
                <repeat field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="767a-59e8-e268-3a22" repeats="1" roundUp="false"/>
              </repeats>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="7f7f-8287-2a2d-20c5" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="70f0-f783-a9de-11f2" type="max"/>
          </constraints>
        </entryLink>
        <entryLink id="1679-9a67-a850-56b8" name="Nerve Beam" hidden="false" collective="false" import="true" targetId="767a-59e8-e268-3a22" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="a456-480e-352d-3a26" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="a420-df1b-f541-024d" type="max"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="40"/>
          </costs>
        </entryLink>
        <entryLink id="ef6e-4e16-0ee4-318d" name="Skinny Bomb" hidden="false" collective="false" import="true" targetId="b836-7dd6-62c6-aa01" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="a456-480e-352d-3a26" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="cf7e-c482-5f85-f13f" type="max"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="20"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="0cac-6c29-656d-9044" name="Skinny Shock Sticks" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="1b0d-eb9f-b76c-37ee" name="Skinny Shock Sticks" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">Close Combat</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">As user</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">-</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Parry, Piercing/1</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="2a75-146b-9415-5ef0" name="Parry" hidden="false" targetId="41f7-b250-a7f9-31ee" type="rule"/>
        <infoLink id="c110-be44-98e8-8208" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="9334-1d0d-f984-397c" name="Skinny Weapons" hidden="false" targetId="4ee2-050e-f75e-2550" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="5cb6-c515-1864-86ec" name="Skinny Shock Stick" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="20ce-dcff-9236-e558" name="Skinny Shock Stick" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">Close Combat</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">As user</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">-</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Parry, Piercing/1</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="1cac-d2c2-a9dc-9566" name="Parry" hidden="false" targetId="41f7-b250-a7f9-31ee" type="rule"/>
        <infoLink id="ceb0-d8ef-c1cb-5462" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="bb73-65c2-ca9d-adee" name="Skinny Weapons" hidden="false" targetId="4ee2-050e-f75e-2550" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="cfb7-fdbd-687b-6d69" name="Spitball Rocket Launcher" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="528a-19bf-da3d-ed5d" name="Spitball Rocket Launcher" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">12&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">2xD10</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Pack</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Piercing/1</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="b637-1694-9f43-15d2" name="Pack" hidden="false" targetId="ced3-3b39-aacc-837a" type="rule"/>
        <infoLink id="cbd7-d03a-610b-890b" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="0bd0-eae8-f061-1d5c" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="e1f7-7ccf-5cb6-20e9" name="Hellseed Y-Rack" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="0da7-a52f-679c-b8b3" name="Hellseed Y-Rack" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">Special</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">D6</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Pack</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Special</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="a57f-d159-e810-5a71" name="Hellseed Y-Rack" hidden="false">
          <description>Attacks everything within 4&quot; of the suit, with no deviation and no Ready action.</description>
        </rule>
      </rules>
      <infoLinks>
        <infoLink id="587a-c556-8226-46bb" name="Pack" hidden="false" targetId="ced3-3b39-aacc-837a" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="762f-56b5-6e41-002f" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="0f45-edde-ca4d-55ce" name="Derringer Light Rotary Cannon" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="0d6f-8c23-2674-0ad1" name="Derringer Light Rotary Cannon" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">20&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">4xD6</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Squad</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">AA, Auto</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="ccde-0d4c-bf66-a61d" name="Squad" hidden="false" targetId="65cc-11ad-1a19-0220" type="rule"/>
        <infoLink id="12bc-c169-88c3-aa8f" name="AA" hidden="false" targetId="613d-9108-fdfa-ce5c" type="rule"/>
        <infoLink id="ec3b-4f6e-aecf-8413" name="Auto" hidden="false" targetId="be81-6aa6-2aee-c56d" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="506f-0fb6-c15a-3459" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="9b19-5e8a-6e68-9376" name="Blizzard Missile Pack" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="d7b1-1506-b324-14b0" name="Blizzard Missile Pack" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">60&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">2xD10</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">One-Shot!</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">LZ (3&quot;), Ready</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="7ca4-87c6-3348-def0" name="One-Shot!" hidden="false" targetId="4461-d037-8b4d-fbd1" type="rule"/>
        <infoLink id="7e4d-db11-bbde-b8b7" name="LZ (x)" hidden="false" targetId="ef9b-6c67-7099-f69b" type="rule"/>
        <infoLink id="c493-dfc4-9624-3625" name="Ready" hidden="false" targetId="69c5-8710-7b6f-c171" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="b286-e4a7-da6f-7258" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="45c8-9287-acc8-70ac" name="Twin .50 Autocannon" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="6ca7-4021-d305-1af3" name="Twin .50 Autocannon" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">30&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">4xD6+1</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Crew</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">AA, Auto, Piercing/1</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="e0b5-f899-4756-fc3d" name="Crew" hidden="false" targetId="dad5-873f-fcbd-c7b0" type="rule"/>
        <infoLink id="9c4b-8608-9cc1-77d5" name="AA" hidden="false" targetId="613d-9108-fdfa-ce5c" type="rule"/>
        <infoLink id="2e8b-759b-54c0-29b2" name="Auto" hidden="false" targetId="be81-6aa6-2aee-c56d" type="rule"/>
        <infoLink id="00ac-8429-4584-b2df" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="4195-4490-c3f7-9001" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="7d99-66de-8ff2-e090" name="Utility Claws" hidden="false" collective="false" import="true" targetId="ea69-cfed-e989-7797" type="selectionEntry">
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="1234-ff12-caee-753b" type="min"/>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="0278-f96f-b22e-099c" type="max"/>
          </constraints>
        </entryLink>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="8e9a-680b-0e10-2820" name="Enhanced" hidden="false" collective="false" import="true" type="upgrade">
      <categoryLinks>
        <categoryLink id="67c4-e8f6-440b-308c" name="Enhancements" hidden="false" targetId="5316-2a63-eaf0-e815" primary="false"/>
        <categoryLink id="d080-30fc-990a-7852" name="Heroic Traits" hidden="false" targetId="2228-817b-5d0f-8026" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="ebf8-aab0-2a1c-b701" name="Morita Sniper Rifle" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="8001-d95d-a86c-162f" name="Morita Sniper Rifle" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">30&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">D6</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Squad</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Accurate</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="7f9a-b5e0-5cf2-0763" name="Squad" hidden="false" targetId="65cc-11ad-1a19-0220" type="rule"/>
        <infoLink id="3920-a6b1-f197-89e4" name="Accurate" hidden="false" targetId="ad06-8de0-5b30-8081" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="2f82-7d7e-248c-b68b" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="28bd-9399-a545-46ab" name="Triple Thud Grenade Launcher" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="6a5a-560e-45df-4db7" name="Triple Thud Grenade Launcher" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">15&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">3xD10</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Pack</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Piercing/1</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="82ba-dc1b-e79b-fdb7" name="Pack" hidden="false" targetId="ced3-3b39-aacc-837a" type="rule"/>
        <infoLink id="0214-7a2c-40e9-0363" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="2ca5-1707-7b7f-70d6" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="54f1-8fe7-6e22-edfd" name="Blaster Bug Heat" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="a3ea-d48e-7817-1e50" name="Blaster Bug Heat" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">18&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">D6+1</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Internal</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Flame</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="c078-b1aa-811e-b443" name="Internal" hidden="false" targetId="07a9-569c-bba1-b375" type="rule"/>
        <infoLink id="b361-5721-6898-2715" name="Flame" hidden="false" targetId="7a44-9068-c782-339f" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="2b83-925b-dbd2-d399" name="Ranged Attacks" hidden="false" targetId="b3c9-8051-4b26-b5ed" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="a029-1ffb-2a68-7f64" name="Blister Bug Acid" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="0e39-155c-8462-3fe2" name="Blister Bug Acid" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">12&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">D10</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Internal</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Piercing/1</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="42c7-609f-76ec-07b9" name="Internal" hidden="false" targetId="07a9-569c-bba1-b375" type="rule"/>
        <infoLink id="9226-c635-9d5f-32c7" name="Piercing/x" hidden="false" targetId="3b18-a83a-8368-cfd1" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="ca99-c3ad-af7c-4b3e" name="Ranged Attacks" hidden="false" targetId="b3c9-8051-4b26-b5ed" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="c199-a055-c338-a55c" name="Firefry Flame" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="bdac-b50e-e644-dcb8" name="Firefry Flame" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">9&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">D10</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Internal</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Flame</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="dd53-83fc-4cb2-fcec" name="Internal" hidden="false" targetId="07a9-569c-bba1-b375" type="rule"/>
        <infoLink id="ea97-8cd0-d07e-ce9e" name="Flame" hidden="false" targetId="7a44-9068-c782-339f" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="372c-d9f0-71cc-378d" name="Ranged Attacks" hidden="false" targetId="b3c9-8051-4b26-b5ed" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="767a-59e8-e268-3a22" name="Nerve Beam" hidden="false" collective="false" import="true" type="upgrade">
      <constraints>
        <constraint field="selections" scope="26c8-85dd-8ac4-e030" value="1" shared="true" includeChildSelections="true" id="64a9-4096-4d3e-0443" type="max">
          <comment>Limit of the rulebook []: Too many: models with Nerve Beam</comment>
        </constraint>
      </constraints>
      <profiles>
        <profile id="aa72-c6a2-439f-3977" name="Nerve Beam" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">36&quot;</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">D6+1</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">Infinite</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Accurate, Killshot, LZ (Stream), Ready</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="08e8-e446-c6e0-7ac3" name="Infinite" hidden="false" targetId="d749-060d-63fc-f12a" type="rule"/>
        <infoLink id="b7b3-2ec3-22b5-d6c4" name="Accurate" hidden="false" targetId="ad06-8de0-5b30-8081" type="rule"/>
        <infoLink id="2904-231d-c1de-f496" name="Killshot" hidden="false" targetId="1f15-19ed-20e7-f4ef" type="rule"/>
        <infoLink id="44b3-bd7c-467f-0db5" name="LZ (x)" hidden="false" targetId="ef9b-6c67-7099-f69b" type="rule"/>
        <infoLink id="487d-7bc3-02a1-27fc" name="Ready" hidden="false" targetId="69c5-8710-7b6f-c171" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="89a5-6059-3418-609b" name="Skinny Weapons" hidden="false" targetId="4ee2-050e-f75e-2550" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="b836-7dd6-62c6-aa01" name="Skinny Bomb" hidden="false" collective="false" import="true" type="upgrade">
      <constraints>
        <constraint field="selections" scope="26c8-85dd-8ac4-e030" value="1" shared="true" includeChildSelections="true" id="6762-b1be-b8fc-71c4" type="max">
          <comment>Limit of the rulebook []: Too many: models with Skinny Bomb</comment>
        </constraint>
      </constraints>
      <profiles>
        <profile id="3b30-9ea2-f07d-9f8f" name="Skinny Bomb" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">Placed</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">2xD10+2</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">One-Shot!</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">Flame, LZ (4&quot;), Remote</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <infoLinks>
        <infoLink id="e4da-9a29-731e-2ba2" name="One-Shot!" hidden="false" targetId="4461-d037-8b4d-fbd1" type="rule"/>
        <infoLink id="05c6-e795-8a76-1a69" name="Flame" hidden="false" targetId="7a44-9068-c782-339f" type="rule"/>
        <infoLink id="7713-d2b4-f1d9-6342" name="LZ (x)" hidden="false" targetId="ef9b-6c67-7099-f69b" type="rule"/>
        <infoLink id="7be0-87ea-ac3a-f868" name="Remote" hidden="false" targetId="b514-f6d1-b5cc-921e" type="rule"/>
      </infoLinks>
      <categoryLinks>
        <categoryLink id="0151-2d1d-bd11-e9d6" name="Skinny Weapons" hidden="false" targetId="4ee2-050e-f75e-2550" primary="false"/>
      </categoryLinks>
    </selectionEntry>
    <selectionEntry id="ea69-cfed-e989-7797" name="Utility Claws" hidden="false" collective="false" import="true" type="upgrade">
      <profiles>
        <profile id="cce0-c0a2-11ec-c52c" name="Utility Claws" hidden="false" typeId="f476-6b1f-b9dc-79e2" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="0c8f-95f8-713e-2fc4">Close Combat</characteristic>
            <characteristic name="Damage" typeId="462c-cf2e-779c-71e1">2x as user</characteristic>
            <characteristic name="Type" typeId="c787-7dd2-8852-9b9a">-</characteristic>
            <characteristic name="Traits" typeId="1a2a-3f01-e260-c681">-</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <categoryLinks>
        <categoryLink id="8f7c-43ca-815a-a107" name="Weapons" hidden="false" targetId="c2b3-5c6e-3755-356f" primary="false"/>
      </categoryLinks>
    </selectionEntry>
  </sharedSelectionEntries>
  <sharedSelectionEntryGroups>
    <selectionEntryGroup id="1792-f2e8-8463-e5ee" name="Lizard Line" hidden="false" collective="false" import="true">
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="c806-2dc1-7b3c-8d4c" type="max"/>
      </constraints>
      <entryLinks>
        <entryLink id="ac59-8572-b33c-fc4f" name="Lizard Line" hidden="false" collective="false" import="true" targetId="3de5-ad50-3105-5cb5" type="selectionEntry">
          <modifiers>
            <modifier type="increment" field="ef6f-4fc6-aba6-9f86" value="5">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ef6f-4fc6-aba6-9f86" value="10">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="0"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="67bf-78b0-bb62-1b82" name="WASP Pack" hidden="false" collective="false" import="true">
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="7cd1-dbce-2e8a-a88c" type="max"/>
      </constraints>
      <entryLinks>
        <entryLink id="752d-13d2-3ee8-157f" name="WASP Pack" hidden="false" collective="false" import="true" targetId="eee2-d22c-3c4e-d895" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
            <modifier type="set" field="2aed-391e-627a-7b8c" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="2aed-391e-627a-7b8c" type="max">
              <comment>Limit of the rulebook [ST-23]: A model that takes a Marauder suit gives up its power suit&apos;s weapons and pack</comment>
            </constraint>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="10"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="38c8-521d-b4ac-cb19" name="Shock Stick" hidden="false" collective="false" import="true">
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="50f3-6db6-2763-ce3b" type="max"/>
      </constraints>
      <entryLinks>
        <entryLink id="6e5c-e0f4-05d9-3f65" name="Shock Stick" hidden="false" collective="false" import="true" targetId="e71d-7535-4199-bd88" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
            <modifier type="set" field="5ce6-c25f-593a-2325" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="5ce6-c25f-593a-2325" type="max">
              <comment>Limit of the rulebook [ST-23]: A model that takes a Marauder suit gives up its power suit&apos;s weapons and pack</comment>
            </constraint>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="5"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="f9a0-a7cd-e919-b877" name="Frag Grenade" hidden="false" collective="false" import="true">
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="b856-b028-074d-b0b5" type="max"/>
      </constraints>
      <entryLinks>
        <entryLink id="b456-1981-c3b7-901a" name="Frag Grenade" hidden="false" collective="false" import="true" targetId="1909-10bb-2b34-4c8d" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
            <modifier type="set" field="bfa2-d84e-0ea7-09a8" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="bfa2-d84e-0ea7-09a8" type="max">
              <comment>Limit of the rulebook [ST-23]: A model that takes a Marauder suit gives up its power suit&apos;s weapons and pack</comment>
            </constraint>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="5"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="0c73-ac3e-c2c5-676d" name="Plasma Munition" hidden="false" collective="false" import="true">
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="524b-3cd4-bb03-f0a0" type="max"/>
      </constraints>
      <entryLinks>
        <entryLink id="1da0-d1b9-5a67-6e77" name="Plasma Munition" hidden="false" collective="false" import="true" targetId="3a94-c04c-708a-9eb1" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
            <modifier type="set" field="378b-83f2-de6d-139a" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="378b-83f2-de6d-139a" type="max">
              <comment>Limit of the rulebook [ST-23]: A model that takes a Marauder suit gives up its power suit&apos;s weapons and pack</comment>
            </constraint>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="20"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="e837-7ff2-4b51-9101" name="Trench Sweeper Laser" hidden="false" collective="false" import="true">
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="9231-469f-3fa3-b0c1" type="max"/>
      </constraints>
      <entryLinks>
        <entryLink id="5547-dcdf-6b7e-4f63" name="Trench Sweeper Laser" hidden="false" collective="false" import="true" targetId="facb-bb2f-1a07-ea80" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
            <modifier type="set" field="5aaa-c86f-e321-e139" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="5aaa-c86f-e321-e139" type="max">
              <comment>Limit of the rulebook [ST-23]: A model that takes a Marauder suit gives up its power suit&apos;s weapons and pack</comment>
            </constraint>
          </constraints>
          <categoryLinks>
            <categoryLink id="0396-3e87-ff40-33d6" name="in place of Underslung Grenade Launcher" hidden="false" targetId="f9e3-f9b7-323d-47b2" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="10"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="2eab-8622-c225-2a5a" name="Chem Grenade" hidden="false" collective="false" import="true">
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="7552-e35f-4865-0cad" type="max"/>
      </constraints>
      <entryLinks>
        <entryLink id="6891-6d8f-d762-7e6d" name="Chem Grenade" hidden="false" collective="false" import="true" targetId="7088-20ed-975f-3ff3" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <categoryLinks>
            <categoryLink id="b7bd-3a30-9d6a-91c8" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
            <categoryLink id="95f3-e2c0-36b5-39ef" name="Sprites or Capsules or Chem Grenade or Marauder Suits" hidden="false" targetId="57a8-3d05-7ff9-00f7" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="10"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="8c2c-3944-08a3-7d0a" name="Sprite Reconnaissance Skimmer" hidden="false" collective="false" import="true">
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="5549-7cff-3a82-980a" type="max"/>
      </constraints>
      <entryLinks>
        <entryLink id="bd7d-f6cc-1403-7d7f" name="Sprite Reconnaissance Skimmer" hidden="false" collective="false" import="true" targetId="0a32-9e8f-db56-99d8" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <categoryLinks>
            <categoryLink id="4ee7-2c9e-c302-25e4" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
            <categoryLink id="f769-f3f7-d5ed-9b9d" name="Sprites or Capsules or Chem Grenade or Marauder Suits" hidden="false" targetId="57a8-3d05-7ff9-00f7" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="50"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="dd3a-e37c-3dd9-4b8e" name="Drop Capsule" hidden="false" collective="false" import="true">
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="dda9-f4f2-8414-95f8" type="max"/>
      </constraints>
      <entryLinks>
        <entryLink id="8f11-1b6b-5b6e-5cae" name="Drop Capsule" hidden="false" collective="false" import="true" targetId="4b26-64ff-a3f8-8958" type="selectionEntry">
          <modifiers>
            <modifier type="increment" field="ef6f-4fc6-aba6-9f86" value="10">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ef6f-4fc6-aba6-9f86" value="25">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
            <modifier type="set" field="14f7-d1d9-4370-a4fd" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="3404-f260-2b0f-cd0f" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="14f7-d1d9-4370-a4fd" type="max">
              <comment>Limit of the rulebook [ST-28]: A neodog and its handler cannot drop in capsules</comment>
            </constraint>
          </constraints>
          <categoryLinks>
            <categoryLink id="5b1b-f41c-7694-5213" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
            <categoryLink id="c2ab-12c4-78e7-242b" name="Sprites or Capsules or Chem Grenade or Marauder Suits" hidden="false" targetId="57a8-3d05-7ff9-00f7" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="0"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="9caf-1e65-1860-d8a5" name="Marauder Suits" hidden="false" collective="false" import="true">
      <modifiers>
        <modifier type="set" field="36e1-8ffb-19ed-fcb5" value="0">
          <conditions>
            <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="0a32-9e8f-db56-99d8" type="atLeast"/>
          </conditions>
        </modifier>
      </modifiers>
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="138b-a739-9b0b-f8cc" type="max"/>
        <constraint field="selections" scope="parent" value="-1" shared="true" includeChildSelections="false" id="36e1-8ffb-19ed-fcb5" type="max">
          <comment>Limit of the rulebook [ST-22]: A unit on Sprites has no Marauder suit</comment>
        </constraint>
      </constraints>
      <entryLinks>
        <entryLink id="6c59-9a54-6cd6-b0e9" name="M8 Ape Marauder Suit" hidden="false" collective="false" import="true" targetId="ef73-f229-dde2-a4aa" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <categoryLinks>
            <categoryLink id="ab27-74b9-f985-51f4" name="in place of Underslung Grenade Launcher" hidden="false" targetId="f9e3-f9b7-323d-47b2" primary="false"/>
            <categoryLink id="5214-e3e5-d354-c848" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
            <categoryLink id="5c31-06e4-d86c-a1cf" name="Sprites or Capsules or Chem Grenade or Marauder Suits" hidden="false" targetId="57a8-3d05-7ff9-00f7" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="105"/>
          </costs>
        </entryLink>
        <entryLink id="c50c-bb12-b23f-e1aa" name="M9 Chickenhawk Marauder Suit" hidden="false" collective="false" import="true" targetId="e9bc-f8f2-6cfb-9e33" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <categoryLinks>
            <categoryLink id="348b-9c45-e286-ff72" name="in place of Underslung Grenade Launcher" hidden="false" targetId="f9e3-f9b7-323d-47b2" primary="false"/>
            <categoryLink id="73da-00e6-3a41-d311" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
            <categoryLink id="3829-ed86-2957-728e" name="Sprites or Capsules or Chem Grenade or Marauder Suits" hidden="false" targetId="57a8-3d05-7ff9-00f7" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="105"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="8186-3ce6-4ac5-acba" name="Atomic Pee-Wee Munition" hidden="false" collective="false" import="true">
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="b106-3430-2b31-8bee" type="max"/>
      </constraints>
      <entryLinks>
        <entryLink id="c527-4632-d750-84a0" name="Atomic Pee-Wee Munition" hidden="false" collective="false" import="true" targetId="72e7-07be-be81-4270" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <categoryLinks>
            <categoryLink id="4398-a8e5-7d68-2d36" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
            <categoryLink id="c2ed-a9ae-1239-923b" name="Atomic Pee-Wee Munition" hidden="false" targetId="82f1-ab21-0c72-c3b3" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="300"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="711b-8181-b8b0-f9d4" name="Qualities" hidden="false" collective="false" import="true">
      <modifiers>
        <modifier type="set" field="a54b-ce59-cdfb-dd88" value="100">
          <conditions>
            <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
          </conditions>
        </modifier>
        <modifier type="set" field="b9a3-0441-013a-3448" value="100">
          <conditions>
            <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
          </conditions>
        </modifier>
        <modifier type="set" field="8d2b-fd17-1fb3-2194" value="100">
          <conditions>
            <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="0ad2-eaf3-869b-2d65" type="instanceOf"/>
          </conditions>
        </modifier>
        <modifier type="set" field="dcf5-3aec-ca21-4027" value="50">
          <conditions>
            <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="set" field="f841-abdd-018e-c93e" value="50">
          <conditions>
            <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="set" field="065b-1c22-c048-17f4" value="25">
          <conditionGroups>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="0dcf-3ee8-23a7-abcd" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="7435-8e8f-a092-703d" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a34e-222f-cf73-90ed" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="51a4-c4b5-4f74-2740" type="instanceOf"/>
              </conditions>
            </conditionGroup>
          </conditionGroups>
        </modifier>
      </modifiers>
      <constraints>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="ceb7-3ccd-bdbb-78c8" value="100" shared="true" includeChildSelections="true" id="dce5-5e7c-31e1-a264" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="ccaa-db83-bdec-8df0" value="-1" shared="true" includeChildSelections="true" id="a54b-ce59-cdfb-dd88" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="5c38-9499-cdfe-c35f" value="100" shared="true" includeChildSelections="true" id="6b8c-cd71-755d-ae7c" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="4f08-4b31-7e7e-f010" value="-1" shared="true" includeChildSelections="true" id="b9a3-0441-013a-3448" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="88af-c58a-832a-bb57" value="100" shared="true" includeChildSelections="true" id="92de-d812-5dd9-cf45" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="parent" value="-1" shared="true" includeChildSelections="false" id="8d2b-fd17-1fb3-2194" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="ccaa-db83-bdec-8df0" value="-1" shared="true" includeChildSelections="true" id="dcf5-3aec-ca21-4027" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="4f08-4b31-7e7e-f010" value="-1" shared="true" includeChildSelections="true" id="f841-abdd-018e-c93e" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="4ea6-1a28-de2e-6f3d" value="25" shared="true" includeChildSelections="true" id="f5d2-147e-3476-08ca" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="parent" value="-1" shared="true" includeChildSelections="false" id="065b-1c22-c048-17f4" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="2133-e1c8-ed71-30bd" value="25" shared="true" includeChildSelections="true" id="dfda-4878-3880-35e9" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
      </constraints>
      <entryLinks>
        <entryLink id="256c-5544-892f-30f4" name="Dirty Fighter" hidden="false" collective="false" import="true" targetId="b2a3-c9da-7e16-4981" type="selectionEntry">
          <modifiers>
            <modifier type="add" field="category" value="ebf5-e28c-d540-a324">
              <conditions>
                <condition field="selections" scope="9919-096e-e662-ce9d" value="0" shared="true" includeChildSelections="false" childId="d952-b928-c756-4f2e" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="7dd7-078b-058b-afb8" type="max"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="15"/>
          </costs>
        </entryLink>
        <entryLink id="2d8b-2ef9-e068-7962" name="Fast Mover" hidden="false" collective="false" import="true" targetId="20b8-2e45-5330-9b1e" type="selectionEntry">
          <modifiers>
            <modifier type="add" field="category" value="ebf5-e28c-d540-a324">
              <conditions>
                <condition field="selections" scope="9919-096e-e662-ce9d" value="0" shared="true" includeChildSelections="false" childId="d952-b928-c756-4f2e" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="b6b3-9156-e36c-6733" type="max"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="15"/>
          </costs>
        </entryLink>
        <entryLink id="343c-4e2e-ff6c-7ff2" name="Fire King" hidden="false" collective="false" import="true" targetId="d061-6371-1ff0-031b" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="2125-5e90-e53e-f0a5" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="ceb7-3ccd-bdbb-78c8" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="ccaa-db83-bdec-8df0" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5c38-9499-cdfe-c35f" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4f08-4b31-7e7e-f010" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4ea6-1a28-de2e-6f3d" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="0dcf-3ee8-23a7-abcd" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="7435-8e8f-a092-703d" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2133-e1c8-ed71-30bd" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a34e-222f-cf73-90ed" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="51a4-c4b5-4f74-2740" type="instanceOf"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="add" field="category" value="ebf5-e28c-d540-a324">
              <conditions>
                <condition field="selections" scope="9919-096e-e662-ce9d" value="0" shared="true" includeChildSelections="false" childId="d952-b928-c756-4f2e" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="d3ed-4d04-ba8c-6e74" type="max"/>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="2125-5e90-e53e-f0a5" type="max">
              <comment>Limit of the rulebook [ST-26]: A starred trait is not for a model in a Marauder suit</comment>
            </constraint>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="100"/>
          </costs>
        </entryLink>
        <entryLink id="1cb6-a31e-07ee-9a75" name="Heroic Surge!" hidden="false" collective="false" import="true" targetId="32a6-6cc1-bc71-c173" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="46e8-6495-65a5-2600" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="ceb7-3ccd-bdbb-78c8" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="ccaa-db83-bdec-8df0" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5c38-9499-cdfe-c35f" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4f08-4b31-7e7e-f010" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4ea6-1a28-de2e-6f3d" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="0dcf-3ee8-23a7-abcd" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="7435-8e8f-a092-703d" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2133-e1c8-ed71-30bd" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a34e-222f-cf73-90ed" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="51a4-c4b5-4f74-2740" type="instanceOf"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="add" field="category" value="ebf5-e28c-d540-a324">
              <conditions>
                <condition field="selections" scope="9919-096e-e662-ce9d" value="0" shared="true" includeChildSelections="false" childId="d952-b928-c756-4f2e" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="f826-4bda-a1fb-5f9d" type="max"/>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="46e8-6495-65a5-2600" type="max">
              <comment>Limit of the rulebook [ST-26]: A starred trait is not for a model in a Marauder suit</comment>
            </constraint>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="30"/>
          </costs>
        </entryLink>
        <entryLink id="01eb-0321-679e-ba89" name="Jumpball Player!" hidden="false" collective="false" import="true" targetId="8d42-aecd-9d7b-0622" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="8f06-c298-572b-1128" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="ceb7-3ccd-bdbb-78c8" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="ccaa-db83-bdec-8df0" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5c38-9499-cdfe-c35f" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4f08-4b31-7e7e-f010" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4ea6-1a28-de2e-6f3d" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="0dcf-3ee8-23a7-abcd" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="7435-8e8f-a092-703d" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2133-e1c8-ed71-30bd" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a34e-222f-cf73-90ed" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="51a4-c4b5-4f74-2740" type="instanceOf"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="add" field="category" value="ebf5-e28c-d540-a324">
              <conditions>
                <condition field="selections" scope="9919-096e-e662-ce9d" value="0" shared="true" includeChildSelections="false" childId="d952-b928-c756-4f2e" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="ba8d-c3fe-a760-5dbf" type="max"/>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="8f06-c298-572b-1128" type="max">
              <comment>Limit of the rulebook [ST-26]: A starred trait is not for a model in a Marauder suit</comment>
            </constraint>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="20"/>
          </costs>
        </entryLink>
        <entryLink id="d7b5-381e-beb9-7525" name="Protagonist!" hidden="false" collective="false" import="true" targetId="b3fd-1633-1cb7-12a2" type="selectionEntry">
          <modifiers>
            <modifier type="add" field="category" value="ebf5-e28c-d540-a324">
              <conditions>
                <condition field="selections" scope="9919-096e-e662-ce9d" value="0" shared="true" includeChildSelections="false" childId="d952-b928-c756-4f2e" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="57ac-44f6-c247-5ca8" type="max"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="20"/>
          </costs>
        </entryLink>
        <entryLink id="c57c-de1c-06ce-1134" name="Rallying Cry" hidden="false" collective="false" import="true" targetId="df50-6e47-7401-fa45" type="selectionEntry">
          <modifiers>
            <modifier type="add" field="category" value="ebf5-e28c-d540-a324">
              <conditions>
                <condition field="selections" scope="9919-096e-e662-ce9d" value="0" shared="true" includeChildSelections="false" childId="d952-b928-c756-4f2e" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="41f0-b824-c4ff-57ce" type="max"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="10"/>
          </costs>
        </entryLink>
        <entryLink id="7b0a-11a9-3922-61c8" name="Stay Frosty" hidden="false" collective="false" import="true" targetId="aac8-72b5-37ef-e4a8" type="selectionEntry">
          <modifiers>
            <modifier type="add" field="category" value="ebf5-e28c-d540-a324">
              <conditions>
                <condition field="selections" scope="9919-096e-e662-ce9d" value="0" shared="true" includeChildSelections="false" childId="d952-b928-c756-4f2e" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="feb7-b77b-962d-9af9" type="max"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="25"/>
          </costs>
        </entryLink>
        <entryLink id="749e-f808-7194-525c" name="True Grit" hidden="false" collective="false" import="true" targetId="bf1d-287a-ae42-c004" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="931c-2e30-79f8-3c65" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="ceb7-3ccd-bdbb-78c8" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="ccaa-db83-bdec-8df0" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5c38-9499-cdfe-c35f" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4f08-4b31-7e7e-f010" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4ea6-1a28-de2e-6f3d" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="0dcf-3ee8-23a7-abcd" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="7435-8e8f-a092-703d" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2133-e1c8-ed71-30bd" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a34e-222f-cf73-90ed" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="51a4-c4b5-4f74-2740" type="instanceOf"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="add" field="category" value="ebf5-e28c-d540-a324">
              <conditions>
                <condition field="selections" scope="9919-096e-e662-ce9d" value="0" shared="true" includeChildSelections="false" childId="d952-b928-c756-4f2e" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="59d0-a7a5-89f7-83cd" type="max"/>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="931c-2e30-79f8-3c65" type="max">
              <comment>Limit of the rulebook [ST-26]: A starred trait is not for a model in a Marauder suit</comment>
            </constraint>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="50"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="233e-99e5-5325-0ac1" name="Talents" hidden="false" collective="false" import="true">
      <modifiers>
        <modifier type="decrement" field="4ad4-88e9-cbf8-a470" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="true" childId="711b-8181-b8b0-f9d4" repeats="1" roundUp="false"/>
          </repeats>
        </modifier>
        <modifier type="set" field="e03d-daea-5059-5911" value="100">
          <conditions>
            <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
          </conditions>
        </modifier>
        <modifier type="decrement" field="e03d-daea-5059-5911" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="true" childId="711b-8181-b8b0-f9d4" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
          </conditions>
        </modifier>
        <modifier type="decrement" field="b083-ae94-ee0c-6760" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="true" childId="711b-8181-b8b0-f9d4" repeats="1" roundUp="false"/>
          </repeats>
        </modifier>
        <modifier type="set" field="5bf4-7192-169c-d3de" value="100">
          <conditions>
            <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
          </conditions>
        </modifier>
        <modifier type="decrement" field="5bf4-7192-169c-d3de" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="true" childId="711b-8181-b8b0-f9d4" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
          </conditions>
        </modifier>
        <modifier type="decrement" field="eedb-b874-8114-50ee" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="88af-c58a-832a-bb57" value="1" shared="true" includeChildSelections="true" childId="711b-8181-b8b0-f9d4" repeats="1" roundUp="false"/>
          </repeats>
        </modifier>
        <modifier type="set" field="7f84-1d23-f769-e0f9" value="50">
          <conditions>
            <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="decrement" field="7f84-1d23-f769-e0f9" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="true" childId="711b-8181-b8b0-f9d4" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="set" field="dd68-50f2-8e98-c323" value="50">
          <conditions>
            <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="decrement" field="dd68-50f2-8e98-c323" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="true" childId="711b-8181-b8b0-f9d4" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="decrement" field="c62a-2876-85f2-0a4c" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="true" childId="711b-8181-b8b0-f9d4" repeats="1" roundUp="false"/>
          </repeats>
        </modifier>
        <modifier type="decrement" field="1816-0ac9-b01b-7851" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="true" childId="711b-8181-b8b0-f9d4" repeats="1" roundUp="false"/>
          </repeats>
        </modifier>
      </modifiers>
      <constraints>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="ceb7-3ccd-bdbb-78c8" value="100" shared="true" includeChildSelections="true" id="4ad4-88e9-cbf8-a470" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="ccaa-db83-bdec-8df0" value="-1" shared="true" includeChildSelections="true" id="e03d-daea-5059-5911" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="5c38-9499-cdfe-c35f" value="100" shared="true" includeChildSelections="true" id="b083-ae94-ee0c-6760" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="4f08-4b31-7e7e-f010" value="-1" shared="true" includeChildSelections="true" id="5bf4-7192-169c-d3de" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="88af-c58a-832a-bb57" value="100" shared="true" includeChildSelections="true" id="eedb-b874-8114-50ee" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="ccaa-db83-bdec-8df0" value="-1" shared="true" includeChildSelections="true" id="7f84-1d23-f769-e0f9" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="4f08-4b31-7e7e-f010" value="-1" shared="true" includeChildSelections="true" id="dd68-50f2-8e98-c323" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="4ea6-1a28-de2e-6f3d" value="25" shared="true" includeChildSelections="true" id="c62a-2876-85f2-0a4c" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="2133-e1c8-ed71-30bd" value="25" shared="true" includeChildSelections="true" id="1816-0ac9-b01b-7851" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
      </constraints>
      <entryLinks>
        <entryLink id="715f-5bb7-3bde-003d" name="Conceal" hidden="false" collective="false" import="true" targetId="bb8b-3a25-fba2-e582" type="selectionEntry">
          <modifiers>
            <modifier type="decrement" field="ef6f-4fc6-aba6-9f86" value="30">
              <conditions>
                <condition field="selections" scope="dad0-4ffc-4c68-f3b4" value="0" shared="true" includeChildSelections="false" childId="a762-6415-15bf-7d05" type="instanceOf"/>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="8250-0b9d-e50f-50d1" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="7f21-e56a-0d1a-ed85" type="max"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="30"/>
          </costs>
        </entryLink>
        <entryLink id="4c9b-dd9f-3cb6-0a78" name="Ego War" hidden="false" collective="false" import="true" targetId="2950-3824-308f-cad3" type="selectionEntry">
          <modifiers>
            <modifier type="decrement" field="ef6f-4fc6-aba6-9f86" value="50">
              <conditions>
                <condition field="selections" scope="dad0-4ffc-4c68-f3b4" value="0" shared="true" includeChildSelections="false" childId="a762-6415-15bf-7d05" type="instanceOf"/>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="8250-0b9d-e50f-50d1" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="5b8a-262b-7fa8-8d05" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="25a6-df7e-c315-58cb" name="50 points" hidden="false" targetId="8aa2-81e1-22ed-c176" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="50"/>
          </costs>
        </entryLink>
        <entryLink id="7b74-5212-135c-0e0b" name="Id Sending" hidden="false" collective="false" import="true" targetId="3b3f-9096-b646-87dc" type="selectionEntry">
          <modifiers>
            <modifier type="decrement" field="ef6f-4fc6-aba6-9f86" value="20">
              <conditions>
                <condition field="selections" scope="dad0-4ffc-4c68-f3b4" value="0" shared="true" includeChildSelections="false" childId="a762-6415-15bf-7d05" type="instanceOf"/>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="8250-0b9d-e50f-50d1" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="a583-16a8-d026-b373" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="3dde-fbb3-ac4c-0b10" name="20 points" hidden="false" targetId="4d53-f0ba-acb8-4b06" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="20"/>
          </costs>
        </entryLink>
        <entryLink id="76a2-1566-8069-1ee1" name="Rupture" hidden="false" collective="false" import="true" targetId="31a8-40ff-0e5b-fd08" type="selectionEntry">
          <modifiers>
            <modifier type="decrement" field="ef6f-4fc6-aba6-9f86" value="40">
              <conditions>
                <condition field="selections" scope="dad0-4ffc-4c68-f3b4" value="0" shared="true" includeChildSelections="false" childId="a762-6415-15bf-7d05" type="instanceOf"/>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="8250-0b9d-e50f-50d1" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="6e6a-43c8-fdb2-c1b5" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="815b-d943-b623-b126" name="40 points" hidden="false" targetId="520f-e896-3966-fc6d" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="40"/>
          </costs>
        </entryLink>
        <entryLink id="8e24-7d54-5207-48df" name="Sense Presence" hidden="false" collective="false" import="true" targetId="6b05-ce6e-f7be-e84b" type="selectionEntry">
          <modifiers>
            <modifier type="decrement" field="ef6f-4fc6-aba6-9f86" value="40">
              <conditions>
                <condition field="selections" scope="dad0-4ffc-4c68-f3b4" value="0" shared="true" includeChildSelections="false" childId="a762-6415-15bf-7d05" type="instanceOf"/>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="8250-0b9d-e50f-50d1" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="2e78-1fe8-c87f-ce6f" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="4cc9-1ca1-686d-63bd" name="40 points" hidden="false" targetId="520f-e896-3966-fc6d" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="40"/>
          </costs>
        </entryLink>
        <entryLink id="0384-f576-02d8-2567" name="Shield!" hidden="false" collective="false" import="true" targetId="e691-3ac6-0166-68cb" type="selectionEntry">
          <modifiers>
            <modifier type="decrement" field="ef6f-4fc6-aba6-9f86" value="50">
              <conditions>
                <condition field="selections" scope="dad0-4ffc-4c68-f3b4" value="0" shared="true" includeChildSelections="false" childId="a762-6415-15bf-7d05" type="instanceOf"/>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="8250-0b9d-e50f-50d1" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="da58-a55a-46a5-f154" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="9126-35dc-4b6b-74d2" name="50 points" hidden="false" targetId="8aa2-81e1-22ed-c176" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="50"/>
          </costs>
        </entryLink>
        <entryLink id="2126-5a22-f71f-c369" name="Suggestion" hidden="false" collective="false" import="true" targetId="0745-50c0-1306-dbbd" type="selectionEntry">
          <modifiers>
            <modifier type="decrement" field="ef6f-4fc6-aba6-9f86" value="60">
              <conditions>
                <condition field="selections" scope="dad0-4ffc-4c68-f3b4" value="0" shared="true" includeChildSelections="false" childId="a762-6415-15bf-7d05" type="instanceOf"/>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="8250-0b9d-e50f-50d1" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="675b-b021-709b-6cb3" type="max"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="60"/>
          </costs>
        </entryLink>
        <entryLink id="c416-c2d0-3d79-e367" name="Tremor" hidden="false" collective="false" import="true" targetId="70f3-71ab-e1bc-9766" type="selectionEntry">
          <modifiers>
            <modifier type="decrement" field="ef6f-4fc6-aba6-9f86" value="40">
              <conditions>
                <condition field="selections" scope="dad0-4ffc-4c68-f3b4" value="0" shared="true" includeChildSelections="false" childId="a762-6415-15bf-7d05" type="instanceOf"/>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="8250-0b9d-e50f-50d1" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="d107-72ba-95d9-f73e" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="eb41-2a09-cb11-0bb7" name="40 points" hidden="false" targetId="520f-e896-3966-fc6d" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="40"/>
          </costs>
        </entryLink>
        <entryLink id="5ccf-b5dd-289c-1f1e" name="Warning" hidden="false" collective="false" import="true" targetId="294e-8286-2ccb-33a1" type="selectionEntry">
          <modifiers>
            <modifier type="decrement" field="ef6f-4fc6-aba6-9f86" value="40">
              <conditions>
                <condition field="selections" scope="dad0-4ffc-4c68-f3b4" value="0" shared="true" includeChildSelections="false" childId="a762-6415-15bf-7d05" type="instanceOf"/>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="8250-0b9d-e50f-50d1" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="620f-710a-569b-47f7" type="max"/>
          </constraints>
          <categoryLinks>
            <categoryLink id="5220-9efb-28d1-3e6e" name="40 points" hidden="false" targetId="520f-e896-3966-fc6d" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="40"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="4499-6ec2-ddf4-2661" name="Training" hidden="false" collective="false" import="true">
      <modifiers>
        <modifier type="decrement" field="f4a5-0647-2e1c-5d4f" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="true" childId="711b-8181-b8b0-f9d4" repeats="1" roundUp="false"/>
          </repeats>
        </modifier>
        <modifier type="decrement" field="f4a5-0647-2e1c-5d4f" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="ceb7-3ccd-bdbb-78c8" value="1" shared="true" includeChildSelections="true" childId="233e-99e5-5325-0ac1" repeats="1" roundUp="false"/>
          </repeats>
        </modifier>
        <modifier type="set" field="cf98-7876-9968-7d06" value="100">
          <conditions>
            <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
          </conditions>
        </modifier>
        <modifier type="decrement" field="cf98-7876-9968-7d06" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="true" childId="711b-8181-b8b0-f9d4" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
          </conditions>
        </modifier>
        <modifier type="decrement" field="cf98-7876-9968-7d06" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="true" childId="233e-99e5-5325-0ac1" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
          </conditions>
        </modifier>
        <modifier type="decrement" field="2e4b-d536-1cce-878f" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="true" childId="711b-8181-b8b0-f9d4" repeats="1" roundUp="false"/>
          </repeats>
        </modifier>
        <modifier type="decrement" field="2e4b-d536-1cce-878f" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="5c38-9499-cdfe-c35f" value="1" shared="true" includeChildSelections="true" childId="233e-99e5-5325-0ac1" repeats="1" roundUp="false"/>
          </repeats>
        </modifier>
        <modifier type="set" field="bf48-2b97-c1e7-f235" value="100">
          <conditions>
            <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
          </conditions>
        </modifier>
        <modifier type="decrement" field="bf48-2b97-c1e7-f235" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="true" childId="711b-8181-b8b0-f9d4" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
          </conditions>
        </modifier>
        <modifier type="decrement" field="bf48-2b97-c1e7-f235" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="true" childId="233e-99e5-5325-0ac1" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
          </conditions>
        </modifier>
        <modifier type="decrement" field="c91a-24e3-3ca4-7a27" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="88af-c58a-832a-bb57" value="1" shared="true" includeChildSelections="true" childId="711b-8181-b8b0-f9d4" repeats="1" roundUp="false"/>
          </repeats>
        </modifier>
        <modifier type="decrement" field="c91a-24e3-3ca4-7a27" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="88af-c58a-832a-bb57" value="1" shared="true" includeChildSelections="true" childId="233e-99e5-5325-0ac1" repeats="1" roundUp="false"/>
          </repeats>
        </modifier>
        <modifier type="set" field="c61b-30ff-8408-9efa" value="50">
          <conditions>
            <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="decrement" field="c61b-30ff-8408-9efa" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="true" childId="711b-8181-b8b0-f9d4" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="decrement" field="c61b-30ff-8408-9efa" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="true" childId="233e-99e5-5325-0ac1" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="ccaa-db83-bdec-8df0" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="set" field="6b79-82a0-d05d-3d25" value="50">
          <conditions>
            <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="decrement" field="6b79-82a0-d05d-3d25" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="true" childId="711b-8181-b8b0-f9d4" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="decrement" field="6b79-82a0-d05d-3d25" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="true" childId="233e-99e5-5325-0ac1" repeats="1" roundUp="false"/>
          </repeats>
          <conditions>
            <condition field="selections" scope="4f08-4b31-7e7e-f010" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
          </conditions>
        </modifier>
        <modifier type="decrement" field="1e7d-55cd-4a68-5387" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="true" childId="711b-8181-b8b0-f9d4" repeats="1" roundUp="false"/>
          </repeats>
        </modifier>
        <modifier type="decrement" field="1e7d-55cd-4a68-5387" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="4ea6-1a28-de2e-6f3d" value="1" shared="true" includeChildSelections="true" childId="233e-99e5-5325-0ac1" repeats="1" roundUp="false"/>
          </repeats>
        </modifier>
        <modifier type="set" field="094c-46b4-62a2-1433" value="25">
          <conditionGroups>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="0dcf-3ee8-23a7-abcd" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="7435-8e8f-a092-703d" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a34e-222f-cf73-90ed" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="51a4-c4b5-4f74-2740" type="instanceOf"/>
              </conditions>
            </conditionGroup>
          </conditionGroups>
        </modifier>
        <modifier type="decrement" field="094c-46b4-62a2-1433" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="parent" value="1" shared="true" includeChildSelections="false" childId="711b-8181-b8b0-f9d4" repeats="1" roundUp="false"/>
          </repeats>
          <conditionGroups>
            <conditionGroup type="or">
              <conditions>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="0dcf-3ee8-23a7-abcd" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="7435-8e8f-a092-703d" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a34e-222f-cf73-90ed" type="instanceOf"/>
                <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="51a4-c4b5-4f74-2740" type="instanceOf"/>
              </conditions>
            </conditionGroup>
          </conditionGroups>
        </modifier>
        <modifier type="decrement" field="0fb8-f5c6-aca4-75e6" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="true" childId="711b-8181-b8b0-f9d4" repeats="1" roundUp="false"/>
          </repeats>
        </modifier>
        <modifier type="decrement" field="0fb8-f5c6-aca4-75e6" value="1">
          <repeats>
            <repeat field="ef6f-4fc6-aba6-9f86" scope="2133-e1c8-ed71-30bd" value="1" shared="true" includeChildSelections="true" childId="233e-99e5-5325-0ac1" repeats="1" roundUp="false"/>
          </repeats>
        </modifier>
      </modifiers>
      <constraints>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="ceb7-3ccd-bdbb-78c8" value="100" shared="true" includeChildSelections="true" id="f4a5-0647-2e1c-5d4f" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="ccaa-db83-bdec-8df0" value="-1" shared="true" includeChildSelections="true" id="cf98-7876-9968-7d06" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="5c38-9499-cdfe-c35f" value="100" shared="true" includeChildSelections="true" id="2e4b-d536-1cce-878f" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="4f08-4b31-7e7e-f010" value="-1" shared="true" includeChildSelections="true" id="bf48-2b97-c1e7-f235" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="88af-c58a-832a-bb57" value="100" shared="true" includeChildSelections="true" id="c91a-24e3-3ca4-7a27" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="ccaa-db83-bdec-8df0" value="-1" shared="true" includeChildSelections="true" id="c61b-30ff-8408-9efa" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="4f08-4b31-7e7e-f010" value="-1" shared="true" includeChildSelections="true" id="6b79-82a0-d05d-3d25" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="4ea6-1a28-de2e-6f3d" value="25" shared="true" includeChildSelections="true" id="1e7d-55cd-4a68-5387" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="parent" value="-1" shared="true" includeChildSelections="false" id="094c-46b4-62a2-1433" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
        <constraint field="ef6f-4fc6-aba6-9f86" scope="2133-e1c8-ed71-30bd" value="25" shared="true" includeChildSelections="true" id="0fb8-f5c6-aca4-75e6" type="max">
          <comment>Limit of the rulebook [ST-24]: A model&apos;s traits are worth no more than its allowance</comment>
        </constraint>
      </constraints>
      <entryLinks>
        <entryLink id="8c0e-f4a8-6ebd-92c3" name="Armourer" hidden="false" collective="false" import="true" targetId="3222-0145-94f9-d17a" type="selectionEntry">
          <modifiers>
            <modifier type="add" field="category" value="ebf5-e28c-d540-a324">
              <conditions>
                <condition field="selections" scope="9919-096e-e662-ce9d" value="0" shared="true" includeChildSelections="false" childId="d952-b928-c756-4f2e" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="e553-4fa6-6ead-9854" type="max"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="25"/>
          </costs>
        </entryLink>
        <entryLink id="a240-5b3c-cb74-463d" name="Artillery Corps" hidden="false" collective="false" import="true" targetId="4f35-f0cb-8621-b7ba" type="selectionEntry">
          <modifiers>
            <modifier type="add" field="category" value="ebf5-e28c-d540-a324">
              <conditions>
                <condition field="selections" scope="9919-096e-e662-ce9d" value="0" shared="true" includeChildSelections="false" childId="d952-b928-c756-4f2e" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="0a55-07ec-6d6e-813a" type="max"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="30"/>
          </costs>
        </entryLink>
        <entryLink id="b9d4-b84c-31ec-8f12" name="Close Combat Expert" hidden="false" collective="false" import="true" targetId="592c-065e-998d-4956" type="selectionEntry">
          <modifiers>
            <modifier type="add" field="category" value="ebf5-e28c-d540-a324">
              <conditions>
                <condition field="selections" scope="9919-096e-e662-ce9d" value="0" shared="true" includeChildSelections="false" childId="d952-b928-c756-4f2e" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="e823-a079-0ef5-9702" type="max"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="15"/>
          </costs>
        </entryLink>
        <entryLink id="9f88-c007-20a1-93fe" name="Demolitions" hidden="false" collective="false" import="true" targetId="73ab-3714-4fc7-2321" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="6ae8-4103-e95f-fcde" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="ceb7-3ccd-bdbb-78c8" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="ccaa-db83-bdec-8df0" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5c38-9499-cdfe-c35f" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4f08-4b31-7e7e-f010" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4ea6-1a28-de2e-6f3d" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="0dcf-3ee8-23a7-abcd" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="7435-8e8f-a092-703d" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2133-e1c8-ed71-30bd" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a34e-222f-cf73-90ed" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="51a4-c4b5-4f74-2740" type="instanceOf"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="add" field="category" value="ebf5-e28c-d540-a324">
              <conditions>
                <condition field="selections" scope="9919-096e-e662-ce9d" value="0" shared="true" includeChildSelections="false" childId="d952-b928-c756-4f2e" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="5579-e7c7-5b3b-386d" type="max"/>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="6ae8-4103-e95f-fcde" type="max">
              <comment>Limit of the rulebook [ST-26]: A starred trait is not for a model in a Marauder suit</comment>
            </constraint>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="20"/>
          </costs>
        </entryLink>
        <entryLink id="6681-bdce-17c3-e5b2" name="Engineer" hidden="false" collective="false" import="true" targetId="fb5a-50fa-9015-70b1" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="8e2e-22de-6063-eeff" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="ceb7-3ccd-bdbb-78c8" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="ccaa-db83-bdec-8df0" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5c38-9499-cdfe-c35f" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4f08-4b31-7e7e-f010" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4ea6-1a28-de2e-6f3d" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="0dcf-3ee8-23a7-abcd" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="7435-8e8f-a092-703d" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2133-e1c8-ed71-30bd" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a34e-222f-cf73-90ed" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="51a4-c4b5-4f74-2740" type="instanceOf"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="add" field="category" value="ebf5-e28c-d540-a324">
              <conditions>
                <condition field="selections" scope="9919-096e-e662-ce9d" value="0" shared="true" includeChildSelections="false" childId="d952-b928-c756-4f2e" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="c619-8a13-27ac-dd2e" type="max"/>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="8e2e-22de-6063-eeff" type="max">
              <comment>Limit of the rulebook [ST-26]: A starred trait is not for a model in a Marauder suit</comment>
            </constraint>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="25"/>
          </costs>
        </entryLink>
        <entryLink id="07b3-bf03-e1ef-fb8c" name="Fleet Liaison" hidden="false" collective="false" import="true" targetId="91f0-db71-0a27-3ab1" type="selectionEntry">
          <modifiers>
            <modifier type="add" field="category" value="ebf5-e28c-d540-a324">
              <conditions>
                <condition field="selections" scope="9919-096e-e662-ce9d" value="0" shared="true" includeChildSelections="false" childId="d952-b928-c756-4f2e" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="6fd0-9c75-64a5-4af1" type="max"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="20"/>
          </costs>
        </entryLink>
        <entryLink id="d958-4bb8-3672-8496" name="K9 Corps" hidden="false" collective="false" import="true" targetId="3404-f260-2b0f-cd0f" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="d871-ec02-6153-e725" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="ceb7-3ccd-bdbb-78c8" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="ccaa-db83-bdec-8df0" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5c38-9499-cdfe-c35f" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4f08-4b31-7e7e-f010" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4ea6-1a28-de2e-6f3d" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="0dcf-3ee8-23a7-abcd" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="7435-8e8f-a092-703d" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2133-e1c8-ed71-30bd" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a34e-222f-cf73-90ed" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="51a4-c4b5-4f74-2740" type="instanceOf"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="add" field="category" value="ebf5-e28c-d540-a324">
              <conditions>
                <condition field="selections" scope="9919-096e-e662-ce9d" value="0" shared="true" includeChildSelections="false" childId="d952-b928-c756-4f2e" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="b988-fd8a-af42-c9c9" type="max"/>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="d871-ec02-6153-e725" type="max">
              <comment>Limit of the rulebook [ST-26]: A starred trait is not for a model in a Marauder suit</comment>
            </constraint>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="50"/>
          </costs>
        </entryLink>
        <entryLink id="1376-77c4-7c05-8057" name="Medic" hidden="false" collective="false" import="true" targetId="31a9-d39f-7ec0-2864" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="f8dd-4b8d-5650-f700" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="ceb7-3ccd-bdbb-78c8" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="ccaa-db83-bdec-8df0" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5c38-9499-cdfe-c35f" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4f08-4b31-7e7e-f010" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4ea6-1a28-de2e-6f3d" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="0dcf-3ee8-23a7-abcd" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="7435-8e8f-a092-703d" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2133-e1c8-ed71-30bd" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a34e-222f-cf73-90ed" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="51a4-c4b5-4f74-2740" type="instanceOf"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="add" field="category" value="ebf5-e28c-d540-a324">
              <conditions>
                <condition field="selections" scope="9919-096e-e662-ce9d" value="0" shared="true" includeChildSelections="false" childId="d952-b928-c756-4f2e" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="518c-5937-2c40-7301" type="max"/>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="f8dd-4b8d-5650-f700" type="max">
              <comment>Limit of the rulebook [ST-26]: A starred trait is not for a model in a Marauder suit</comment>
            </constraint>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="15"/>
          </costs>
        </entryLink>
        <entryLink id="f38e-f681-22c2-c858" name="Pathfinder" hidden="false" collective="false" import="true" targetId="d8e9-8df3-83a4-ab6f" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="b795-e657-3215-5d20" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="ceb7-3ccd-bdbb-78c8" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="ccaa-db83-bdec-8df0" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="5c38-9499-cdfe-c35f" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4f08-4b31-7e7e-f010" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4ea6-1a28-de2e-6f3d" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="0dcf-3ee8-23a7-abcd" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="7435-8e8f-a092-703d" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2133-e1c8-ed71-30bd" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a34e-222f-cf73-90ed" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="51a4-c4b5-4f74-2740" type="instanceOf"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="add" field="category" value="ebf5-e28c-d540-a324">
              <conditions>
                <condition field="selections" scope="9919-096e-e662-ce9d" value="0" shared="true" includeChildSelections="false" childId="d952-b928-c756-4f2e" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="2463-df8f-84bd-3660" type="max"/>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="b795-e657-3215-5d20" type="max">
              <comment>Limit of the rulebook [ST-26]: A starred trait is not for a model in a Marauder suit</comment>
            </constraint>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="20"/>
          </costs>
        </entryLink>
        <entryLink id="a804-3c29-70ac-bc35" name="Sniper" hidden="false" collective="false" import="true" targetId="678b-2809-7399-1502" type="selectionEntry">
          <modifiers>
            <modifier type="add" field="category" value="ebf5-e28c-d540-a324">
              <conditions>
                <condition field="selections" scope="9919-096e-e662-ce9d" value="0" shared="true" includeChildSelections="false" childId="d952-b928-c756-4f2e" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="410a-e072-1d0a-a42d" type="max"/>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="20"/>
          </costs>
        </entryLink>
        <entryLink id="6a52-9a5c-c853-817b" name="SICON Military Intelligence" hidden="false" collective="false" import="true" targetId="e2b4-670a-963e-3e43" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="c346-a8de-8bcf-cbb5" value="0">
              <conditionGroups>
                <conditionGroup type="or">
                  <conditions>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="ccaa-db83-bdec-8df0" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4f08-4b31-7e7e-f010" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="88af-c58a-832a-bb57" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="4ea6-1a28-de2e-6f3d" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="0dcf-3ee8-23a7-abcd" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="7435-8e8f-a092-703d" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="2133-e1c8-ed71-30bd" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="a34e-222f-cf73-90ed" type="instanceOf"/>
                    <condition field="selections" scope="parent" value="0" shared="true" includeChildSelections="false" childId="51a4-c4b5-4f74-2740" type="instanceOf"/>
                  </conditions>
                </conditionGroup>
              </conditionGroups>
            </modifier>
            <modifier type="add" field="category" value="f39a-9dcd-69e9-e57b">
              <conditions>
                <condition field="selections" scope="9919-096e-e662-ce9d" value="0" shared="true" includeChildSelections="false" childId="3436-0d33-0dd0-c3b9" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="add" field="category" value="ebf5-e28c-d540-a324">
              <conditions>
                <condition field="selections" scope="9919-096e-e662-ce9d" value="0" shared="true" includeChildSelections="false" childId="d952-b928-c756-4f2e" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="add" field="category" value="2723-e513-43c7-3e1f">
              <conditions>
                <condition field="selections" scope="dad0-4ffc-4c68-f3b4" value="0" shared="true" includeChildSelections="false" childId="0380-85bb-adcf-e83f" type="instanceOf"/>
              </conditions>
            </modifier>
            <modifier type="add" field="category" value="5d15-2895-840d-0f96">
              <conditions>
                <condition field="selections" scope="dad0-4ffc-4c68-f3b4" value="0" shared="true" includeChildSelections="false" childId="0380-85bb-adcf-e83f" type="instanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="1" shared="false" includeChildSelections="false" id="e71b-fcae-369c-0e35" type="max"/>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="c346-a8de-8bcf-cbb5" type="max">
              <comment>Limit of the rulebook [ST-27]: Only a Lieutenant is trained in SICON Military Intelligence</comment>
            </constraint>
          </constraints>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="50"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="6a84-d500-2380-3f79" name="Lizard Line" hidden="false" collective="false" import="true">
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="2f39-7443-9092-4314" type="max"/>
      </constraints>
      <entryLinks>
        <entryLink id="51c2-ac8e-161f-6a2c" name="Lizard Line" hidden="false" collective="false" import="true" targetId="3de5-ad50-3105-5cb5" type="selectionEntry">
          <modifiers>
            <modifier type="increment" field="ef6f-4fc6-aba6-9f86" value="5">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ef6f-4fc6-aba6-9f86" value="10">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="0"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="ae3d-21ac-c4ec-0d5c" name="M9 Chickenhawk Marauder Suit" hidden="false" collective="false" import="true">
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="1e7f-ca6c-8e98-e72c" type="max"/>
      </constraints>
      <entryLinks>
        <entryLink id="4572-62a8-d786-14f3" name="M9 Chickenhawk Marauder Suit" hidden="false" collective="false" import="true" targetId="e9bc-f8f2-6cfb-9e33" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <categoryLinks>
            <categoryLink id="e172-80a2-0652-e18f" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
          </categoryLinks>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="6563-5f19-e91e-2904" name="Drop Capsule" hidden="false" collective="false" import="true">
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="3874-f00c-5dd5-a00a" type="max"/>
      </constraints>
      <entryLinks>
        <entryLink id="23d2-35c5-3485-51ce" name="Drop Capsule" hidden="false" collective="false" import="true" targetId="4b26-64ff-a3f8-8958" type="selectionEntry">
          <modifiers>
            <modifier type="increment" field="ef6f-4fc6-aba6-9f86" value="10">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="lessThan"/>
              </conditions>
            </modifier>
            <modifier type="increment" field="ef6f-4fc6-aba6-9f86" value="25">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="f383-e4ca-e2d9-c016" type="atLeast"/>
              </conditions>
            </modifier>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
            <modifier type="set" field="ab57-8719-9a24-de9e" value="0">
              <conditions>
                <condition field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" childId="3404-f260-2b0f-cd0f" type="atLeast"/>
              </conditions>
            </modifier>
          </modifiers>
          <constraints>
            <constraint field="selections" scope="parent" value="-1" shared="false" includeChildSelections="false" id="ab57-8719-9a24-de9e" type="max">
              <comment>Limit of the rulebook [ST-28]: A neodog and its handler cannot drop in capsules</comment>
            </constraint>
          </constraints>
          <categoryLinks>
            <categoryLink id="6696-5164-a32e-7f16" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="0"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="6876-0ff7-215e-4b70" name="Atomic Pee-Wee Munition" hidden="false" collective="false" import="true">
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="2f43-7232-551e-767d" type="max"/>
      </constraints>
      <entryLinks>
        <entryLink id="e135-c32d-50cd-538a" name="Atomic Pee-Wee Munition" hidden="false" collective="false" import="true" targetId="72e7-07be-be81-4270" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <categoryLinks>
            <categoryLink id="bd29-79f0-edba-bed1" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
            <categoryLink id="bdd7-65ef-3d42-50e4" name="Atomic Pee-Wee Munition" hidden="false" targetId="7865-18ad-01ff-8013" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="300"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="7d67-83f8-62bc-868d" name="Marauder Suits" hidden="false" collective="false" import="true">
      <modifiers>
        <modifier type="set" field="2ca6-aba1-eb0b-e66a" value="0">
          <conditions>
            <condition field="selections" scope="ef7d-df85-f615-6a7a" value="1" shared="true" includeChildSelections="false" childId="43d1-73ee-6e4e-616a" type="atLeast"/>
          </conditions>
        </modifier>
      </modifiers>
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="e7df-e8f7-f912-6386" type="max"/>
        <constraint field="selections" scope="ef7d-df85-f615-6a7a" value="2" shared="true" includeChildSelections="true" id="ce0e-9d69-2a40-53f7" type="max">
          <comment>Limit of the rulebook []: Too many: models with Marauder Suits</comment>
        </constraint>
        <constraint field="selections" scope="ef7d-df85-f615-6a7a" value="-1" shared="true" includeChildSelections="true" id="2ca6-aba1-eb0b-e66a" type="max">
          <comment>Limit of the rulebook [ST-22]: A unit on Sprites has no Marauder suit</comment>
        </constraint>
      </constraints>
      <entryLinks>
        <entryLink id="2ab2-d695-9ad6-cfd3" name="M8 Ape Marauder Suit" hidden="false" collective="false" import="true" targetId="ef73-f229-dde2-a4aa" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <categoryLinks>
            <categoryLink id="2666-2ca0-2d97-e1b2" name="Marauder Suits or Special Weapon" hidden="false" targetId="6b9e-837c-e320-e581" primary="false"/>
            <categoryLink id="8019-a5ec-daeb-d63b" name="Marauder Suits or Special Weapon" hidden="false" targetId="cd19-6c49-a455-6853" primary="false"/>
            <categoryLink id="e1e1-cf74-768d-ce60" name="Marauder Suits or Special Weapon" hidden="false" targetId="ccee-e522-5385-9649" primary="false"/>
            <categoryLink id="fc01-6b33-e8b7-8b8d" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
            <categoryLink id="9a12-182d-837d-ccf3" name="Sprites or Capsules or Chem Grenade or Marauder Suits" hidden="false" targetId="57a8-3d05-7ff9-00f7" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="165"/>
          </costs>
        </entryLink>
        <entryLink id="d41f-5374-9f49-f73d" name="M9 Chickenhawk Marauder Suit" hidden="false" collective="false" import="true" targetId="e9bc-f8f2-6cfb-9e33" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <categoryLinks>
            <categoryLink id="30f3-99ee-5388-1fa3" name="Marauder Suits or Special Weapon" hidden="false" targetId="6b9e-837c-e320-e581" primary="false"/>
            <categoryLink id="8a03-ff17-a6af-639f" name="Marauder Suits or Special Weapon" hidden="false" targetId="cd19-6c49-a455-6853" primary="false"/>
            <categoryLink id="06eb-31df-62a1-b4e0" name="Marauder Suits or Special Weapon" hidden="false" targetId="ccee-e522-5385-9649" primary="false"/>
            <categoryLink id="9ef7-7090-1a66-a844" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
            <categoryLink id="d784-04e5-25ef-b64d" name="Sprites or Capsules or Chem Grenade or Marauder Suits" hidden="false" targetId="57a8-3d05-7ff9-00f7" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="165"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="bfe5-c6ac-8960-b479" name="Atomic Pee-Wee Munition" hidden="false" collective="false" import="true">
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="4d49-fcba-e537-c8d9" type="max"/>
      </constraints>
      <entryLinks>
        <entryLink id="1e1d-628a-d4b2-5462" name="Atomic Pee-Wee Munition" hidden="false" collective="false" import="true" targetId="72e7-07be-be81-4270" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <categoryLinks>
            <categoryLink id="3f9e-dd96-a4cd-bef8" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
            <categoryLink id="0952-7969-fc64-5656" name="Atomic Pee-Wee Munition" hidden="false" targetId="82f1-ab21-0c72-c3b3" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="300"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
    <selectionEntryGroup id="9297-75b3-b5c9-5ac2" name="Atomic Pee-Wee Munition" hidden="false" collective="false" import="true">
      <constraints>
        <constraint field="selections" scope="parent" value="1" shared="true" includeChildSelections="false" id="391c-3d68-f5d1-5fbb" type="max"/>
      </constraints>
      <entryLinks>
        <entryLink id="65e2-e17e-4553-1038" name="Atomic Pee-Wee Munition" hidden="false" collective="false" import="true" targetId="72e7-07be-be81-4270" type="selectionEntry">
          <modifiers>
            <modifier type="set" field="hidden" value="true">
              <conditions>
                <condition field="selections" scope="primary-catalogue" value="0" shared="true" includeChildSelections="false" childId="71fe-418f-6565-899c" type="notInstanceOf"/>
              </conditions>
            </modifier>
          </modifiers>
          <categoryLinks>
            <categoryLink id="78fb-b00e-a141-3928" name="Assets or Heroic Traits" hidden="false" targetId="ebf5-e28c-d540-a324" primary="false"/>
            <categoryLink id="0b49-a6bc-e03c-9596" name="Atomic Pee-Wee Munition" hidden="false" targetId="7865-18ad-01ff-8013" primary="false"/>
          </categoryLinks>
          <costs>
            <cost name="pts" typeId="ef6f-4fc6-aba6-9f86" value="300"/>
          </costs>
        </entryLink>
      </entryLinks>
    </selectionEntryGroup>
  </sharedSelectionEntryGroups>
  <sharedRules>
    <rule id="077c-cbf7-d608-81e0" name="Chain of Command" hidden="false">
      <description>A Sergeant leads, or else a Corporal. Command range is 6&quot;, and 3&quot; once every officer is lost.</description>
    </rule>
    <rule id="9c41-095d-7f96-e302" name="Beat Feet" hidden="false">
      <description>A Move as a reaction, once a turn.</description>
    </rule>
    <rule id="77b9-6e20-1098-e2de" name="Stand By" hidden="false">
      <description>A whole unit can Ready as a reaction, if all of it is within 10&quot; of the enemy.</description>
    </rule>
    <rule id="2263-7347-66fc-7063" name="Arachnid Unit Leaders" hidden="false">
      <description>Any model can lead its unit for an action. Command range is 6&quot;.</description>
    </rule>
    <rule id="4729-fdba-a7a9-f9e7" name="Loss of Brain Bugs" hidden="false">
      <description>When one falls, units have one action and no Alert Status through their next turn.</description>
    </rule>
    <rule id="8b2c-c749-f056-331f" name="Alarm Screech" hidden="false">
      <description>A reaction that lets bugs within 6&quot; Move at once.</description>
    </rule>
    <rule id="dbcf-7c8c-7d98-8c33" name="Countercharge" hidden="false">
      <description>A Charge as a reaction.</description>
    </rule>
    <rule id="66ab-6792-a2d6-a461" name="Swarms" hidden="false">
      <description>Up to 15 bugs of a species, each at point blank range of another, can act as one unit.</description>
    </rule>
    <rule id="6d8a-fb78-609b-3d82" name="The People&apos;s Army" hidden="false">
      <description>Any model can take over from a fallen leader. Command range is 6&quot;.</description>
    </rule>
    <rule id="da86-266b-4813-0896" name="Hide" hidden="false">
      <description>A reaction that gives saves +1 for the turn.</description>
    </rule>
    <rule id="0ab0-b0b2-c97e-f259" name="Promote" hidden="false">
      <description>A Lieutenant&apos;s Ready action makes a leader of a model that is out of command.</description>
    </rule>
    <rule id="d3ad-f401-d969-f497" name="Retrieval Point" hidden="false">
      <description>A Lieutenant&apos;s Ready action sets a marker, towards which models that are out of command may move.</description>
    </rule>
    <rule id="1321-e160-a684-fd1f" name="Independent" hidden="false">
      <description>Acts alone, or with a unit that it joins.</description>
    </rule>
    <rule id="356c-1675-a9ae-2b21" name="Jump/x" hidden="false">
      <description>After a Ready action, leaps x over terrain up to 6&quot; high. Reacting enemies have damage +1 against it.</description>
    </rule>
    <rule id="742d-f11b-d025-c636" name="Hits/x" hidden="false">
      <description>Has x hits, and a Kill takes two. It never flinches, and on its last hit has one action a turn.</description>
    </rule>
    <rule id="3b18-a83a-8368-cfd1" name="Piercing/x" hidden="false">
      <description>Armour saves against it are at -x.</description>
    </rule>
    <rule id="6bbc-ef8e-6888-8e3e" name="Climb/x" hidden="false">
      <description>After a Ready action, moves x over any terrain.</description>
    </rule>
    <rule id="41f7-b250-a7f9-31ee" name="Parry" hidden="false">
      <description>A charging enemy of up to twice its Size re-rolls one die.</description>
    </rule>
    <rule id="b05d-d1dc-d21b-faa3" name="Officer" hidden="false">
      <description>Counts as an officer of its platoon.</description>
    </rule>
    <rule id="1e59-b6aa-b6a6-e556" name="Atomic Protocols" hidden="false">
      <description>Opens the way to atomic munitions.</description>
    </rule>
    <rule id="60f4-cfe5-5469-d2ef" name="Vital Mission" hidden="false">
      <description>On a 4+ its player can have one more turn at the end.</description>
    </rule>
    <rule id="9fd2-1efe-6cfb-f74a" name="No Flinch" hidden="false">
      <description>Never flinches.</description>
    </rule>
    <rule id="4b76-ba47-0d04-85b2" name="Autoloaders" hidden="false">
      <description>Its weapons are Infinite, but for One-Shot! ones.</description>
    </rule>
    <rule id="4b72-589a-9b47-d779" name="Alpha Strike" hidden="false">
      <description>Shoots all its weapons at once after a Ready action.</description>
    </rule>
    <rule id="67ad-b3f4-8da6-c5c1" name="Deathwish Circuit" hidden="false">
      <description>A Ready action destroys it, with Retaliate.</description>
    </rule>
    <rule id="bf73-9ae0-cfaa-021e" name="Retaliate" hidden="false">
      <description>When a Kill removes the model, its dice are rolled against everything at point blank range.</description>
    </rule>
    <rule id="8e48-68ba-d019-4d61" name="Skinny Ambush" hidden="false">
      <description>One Power Suit Squad can start hidden in terrain in its own deployment area.</description>
    </rule>
    <rule id="f4b0-9936-b2e4-8e3c" name="Attached" hidden="false">
      <description>Joins a unit at the start, and never leads it.</description>
    </rule>
    <rule id="9f55-9906-2fae-4757" name="Partially Exothermic" hidden="false">
      <description>Keeps its dodge save against Flame.</description>
    </rule>
    <rule id="d9ef-97f5-fc34-4a16" name="Linked Ordnance Deployment (x)" hidden="false">
      <description>Drops up to this many munitions in one action.</description>
    </rule>
    <rule id="0bdd-909a-38b2-773a" name="Linked Rapier Launchers" hidden="false">
      <description>Fires both Rapiers in one Dogfight action.</description>
    </rule>
    <rule id="d5ee-620d-4d76-7550" name="Countermeasures" hidden="false">
      <description>Dodges missiles on a 4+.</description>
    </rule>
    <rule id="4774-03cf-fd9b-757b" name="Air Transport (x)" hidden="false">
      <description>Carries this many Size points of models, none of them above the Size given.</description>
    </rule>
    <rule id="d866-15c9-0841-3a2e" name="Ammunition Stocks" hidden="false">
      <description>Mobile Infantry at point blank range never runs out of ammo.</description>
    </rule>
    <rule id="2e56-a857-e3bd-1eba" name="Missile" hidden="false">
      <description>Can only fly and crash, which sets off its warhead.</description>
    </rule>
    <rule id="07c4-7bc4-1295-b20e" name="One Chance" hidden="false">
      <description>Never comes back once it leaves the table.</description>
    </rule>
    <rule id="6583-4c5a-d8c3-f07d" name="Focused Fire" hidden="false">
      <description>Reacts only by shooting at Air units, out to 36&quot;.</description>
    </rule>
    <rule id="0dca-ab56-1c25-5df5" name="Plasma Strikes" hidden="false">
      <description>Artillery fire at the ground, and direct fire at the air.</description>
    </rule>
    <rule id="5ec2-7b15-57d5-4dbe" name="Lumbering" hidden="false">
      <description>Has no Alert Status.</description>
    </rule>
    <rule id="5ca7-24ad-f214-2405" name="Tunnel/x" hidden="false">
      <description>After a Ready action, moves x underground as a Tunnelling Marker.</description>
    </rule>
    <rule id="ee43-fe18-6ae6-9442" name="Big, Fat, Smart Bug" hidden="false">
      <description>Can Co-ordinate, and lead bugs of any species.</description>
    </rule>
    <rule id="bb38-6cdc-168d-a05b" name="Co-ordinate" hidden="false">
      <description>Each Brain Bug that is not wounded gives one unit a third action each turn.</description>
    </rule>
    <rule id="1e58-1a72-7699-df0f" name="Brain Suck" hidden="false">
      <description>Each living enemy that fell in close combat is worth 10 more mission points on a 6.</description>
    </rule>
    <rule id="1ec5-d907-87c9-b4b6" name="Entourage" hidden="false">
      <description>Each hit that it takes costs 1&quot; of Move and 1 of Close Combat, down to 1&quot; and D6.</description>
    </rule>
    <rule id="089d-1653-b1e9-0bda" name="Flinch" hidden="false">
      <description>Flinches in spite of its hits.</description>
    </rule>
    <rule id="80fa-5610-019b-f541" name="Special Talents" hidden="false">
      <description>Its price includes 150 points of Talents, which do not reach between surface and tunnels.</description>
    </rule>
    <rule id="b8c1-d6dc-07d3-98bb" name="Subterranean" hidden="false">
      <description>Travels through existing tunnels, and digs none.</description>
    </rule>
    <rule id="da0d-83eb-a9c0-5d21" name="Ambush" hidden="false">
      <description>When defending, one unit for each officer can start hidden in terrain in its own deployment area.</description>
    </rule>
    <rule id="8eca-24d8-73d9-bf42" name="Infiltrate" hidden="false">
      <description>When probing with an officer, nothing reacts to Skinnies in the first turn.</description>
    </rule>
    <rule id="65cc-11ad-1a19-0220" name="Squad" hidden="false">
      <description>Fires freely until it is Out of Ammo.</description>
    </rule>
    <rule id="be81-6aa6-2aee-c56d" name="Auto" hidden="false">
      <description>Can hit models within 6&quot; of its target.</description>
    </rule>
    <rule id="ced3-3b39-aacc-837a" name="Pack" hidden="false">
      <description>Fires once a turn, and not as a reaction.</description>
    </rule>
    <rule id="8637-8f6c-681f-3bb3" name="Underslung" hidden="false">
      <description>Fires in place of the weapon that carries it.</description>
    </rule>
    <rule id="ef9b-6c67-7099-f69b" name="LZ (x)" hidden="false">
      <description>Attacks everything in a Lethal Zone of this radius, or along a stream.</description>
    </rule>
    <rule id="69c5-8710-7b6f-c171" name="Ready" hidden="false">
      <description>Needs a Ready action just before it fires.</description>
    </rule>
    <rule id="b514-f6d1-b5cc-921e" name="Remote" hidden="false">
      <description>One Ready action places it, and another sets it off.</description>
    </rule>
    <rule id="4461-d037-8b4d-fbd1" name="One-Shot!" hidden="false">
      <description>Fires once a game.</description>
    </rule>
    <rule id="7a44-9068-c782-339f" name="Flame" hidden="false">
      <description>Allows no dodge save and no cover bonus.</description>
    </rule>
    <rule id="1f15-19ed-20e7-f4ef" name="Killshot" hidden="false">
      <description>Reaching the Target is a Kill.</description>
    </rule>
    <rule id="d025-4458-a03b-a25a" name="Persistent" hidden="false">
      <description>Is rolled again each turn against survivors. A die that shows 1 or 2 is gone.</description>
    </rule>
    <rule id="42ea-fd43-71f8-7e09" name="Hover/x" hidden="false">
      <description>After a Ready action, floats x over any terrain.</description>
    </rule>
    <rule id="9531-e0c5-6274-ef94" name="Aero-Braking" hidden="false">
      <description>Arrives in the first Air phase, or from the third on a 2+.</description>
    </rule>
    <rule id="1598-4842-ec8b-7843" name="Quick Delivery" hidden="false">
      <description>Flies in and lands at once. Whoever is in a capsule that is destroyed is lost with it.</description>
    </rule>
    <rule id="a073-4b9f-02ab-ecfa" name="Unit Upgrade" hidden="false">
      <description>The whole unit drops, as an Air unit until that Air phase ends.</description>
    </rule>
    <rule id="e0ab-9316-2d60-fcac" name="Lock and Load" hidden="false">
      <description>Shoots two weapons in an action.</description>
    </rule>
    <rule id="669d-87ee-a070-f6f0" name="Poor Balance" hidden="false">
      <description>Cannot shoot while jumping.</description>
    </rule>
    <rule id="2885-14b0-605c-4a4f" name="Multihit" hidden="false">
      <description>Takes twice as many hits from a multihit model.</description>
    </rule>
    <rule id="07a9-569c-bba1-b375" name="Internal" hidden="false">
      <description>Fires once a turn, and not as a reaction.</description>
    </rule>
    <rule id="d749-060d-63fc-f12a" name="Infinite" hidden="false">
      <description>Never runs out of ammo.</description>
    </rule>
    <rule id="ad06-8de0-5b30-8081" name="Accurate" hidden="false">
      <description>In direct fire, adds the target&apos;s Size to damage.</description>
    </rule>
    <rule id="d33a-7fa1-7a9b-7432" name="Caleb Bond" hidden="false">
      <description>The neodog ranges to twice command range and triggers its handler&apos;s reactions. Its loss fells him on a 6.</description>
    </rule>
    <rule id="32af-c212-3071-036e" name="Forward Reconnaissance" hidden="false">
      <description>One unit with no Marauder suit has Pathfinder.</description>
    </rule>
    <rule id="613d-9108-fdfa-ce5c" name="AA" hidden="false">
      <description>Can harm Air units at Loiter speed or faster.</description>
    </rule>
    <rule id="60d7-cbf5-994f-62e0" name="Modular Drop Tanks" hidden="false">
      <description>Can fly at Loiter speed.</description>
    </rule>
    <rule id="b368-2fe1-44e5-1e83" name="MASH" hidden="false">
      <description>If it has landed and survives, D6+6 power suit casualties do not count at the end.</description>
    </rule>
    <rule id="dad5-873f-fcbd-c7b0" name="Crew" hidden="false">
      <description>Counts as Squad with a helper at point blank range, and as Pack without.</description>
    </rule>
    <rule id="f2b8-c800-a474-c866" name="Air (x)" hidden="false">
      <description>A hover action takes it aloft, as an Air unit at these speeds.</description>
    </rule>
    <rule id="3843-5e4b-dd74-3c87" name="Fire Arc: x" hidden="false">
      <description>Fires only into these arcs.</description>
    </rule>
  </sharedRules>
</gameSystem>
<!-- Built by catconv from a rulebook: 082818e0 3a6d8f1023d29f80 -->
