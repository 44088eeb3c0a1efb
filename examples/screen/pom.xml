<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ciga</groupId>
    <artifactId>ciga-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>ciga-example-screen</artifactId>
  <name>CIGA examples: screen</name>
  <description>The window and the main loop that the jMonkeyEngine examples share.</description>

  <dependencies>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-example-options</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- It brings LWJGL's natives for Linux, Windows and macOS. -->
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-lwjgl3</artifactId>
      <version>${jme.version}</version>
      <!-- The examples make no sound. -->
      <exclusions>
        <exclusion>
          <groupId>org.lwjgl</groupId>
          <artifactId>lwjgl-openal</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
